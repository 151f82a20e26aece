from django.apps.registry import Apps
from django.db import migrations, models

from accounts.sql.triggers import Freeze

HOST_ID = r"^skills-over-mcp/[0-9]{4}-[0-9]{2}-[0-9]{2}/[0-9a-f-]{36}$"


def name_kinds(apps: Apps, schema_editor: object) -> None:
    sessions = apps.get_model("agent_sessions", "Session").objects
    sessions.filter(parent__isnull=False).update(kind="review")
    prefixed = sessions.filter(external_id__startswith="skills-over-mcp/")
    prefixed.filter(external_id__regex=HOST_ID).update(kind="host")

    pins = apps.get_model("agent_sessions", "Pin").objects
    prompts = pins.filter(revision=None)
    quoting = prompts.values("catalog")
    apps.get_model("agent_sessions", "Catalog").objects.filter(id__in=quoting).update(erasable=True)
    pins.filter(catalog__in=quoting).exclude(revision=None).update(erasable=True)
    prompts.update(kind="prompt", erasable=True)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_triggers"),
        ("agent_sessions", "0002_triggers"),
        ("agents", "0002_triggers"),
        ("skills", "0002_triggers"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="session",
            name="one_external_id",
        ),
        migrations.AddField(
            model_name="catalog",
            name="erasable",
            field=models.BooleanField(
                default=False, help_text="It quotes MCP prompts, so it goes with its last session."
            ),
        ),
        migrations.AddField(
            model_name="pin",
            name="erasable",
            field=models.BooleanField(
                default=False, help_text="The catalog's, here for the trigger to see."
            ),
        ),
        migrations.AddField(
            model_name="pin",
            name="kind",
            field=models.CharField(
                choices=[
                    ("skill", "Skill"),
                    ("manual", "Manual-only skill"),
                    ("prompt", "MCP prompt"),
                ],
                default="skill",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="kind",
            field=models.CharField(
                choices=[
                    ("conversation", "Conversation"),
                    ("review", "Review"),
                    ("host", "Raw files"),
                ],
                db_default="conversation",
                default="conversation",
                max_length=16,
            ),
        ),
        migrations.RunPython(name_kinds, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="load",
            index=models.Index(
                condition=models.Q(("unloaded_at", None)), fields=["session"], name="load_held"
            ),
        ),
        migrations.AddConstraint(
            model_name="pin",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind", "prompt"), ("prompt__isnull", True), _connector="XOR"),
                name="prompt_pin_has_prompt",
            ),
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.UniqueConstraint(
                condition=models.Q(("external_id__isnull", False)),
                fields=("service", "external_id", "kind"),
                name="one_external_id",
            ),
        ),
        Freeze("Catalog", deletable="erasable"),
        Freeze("Pin", deletable="erasable"),
    ]
