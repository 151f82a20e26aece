import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models

from core.triggers import Freeze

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
        ("agents", "0003_canaries"),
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
        migrations.CreateModel(
            name="CanaryDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("on_candidate", models.BooleanField()),
                ("day", models.DateField()),
                (
                    "sessions",
                    models.PositiveIntegerField(
                        default=0, help_text="That had their first run end."
                    ),
                ),
                ("keys", models.PositiveIntegerField(default=0, help_text="The same, of keys.")),
                (
                    "scored",
                    models.PositiveIntegerField(default=0, help_text="Keys measured by a score."),
                ),
                (
                    "total",
                    models.FloatField(
                        default=0, help_text="Of the keys' measures, each from 0 to 1."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CanaryKey",
            fields=[
                (
                    "run",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="agent_sessions.run",
                    ),
                ),
                ("key", models.CharField(max_length=32)),
            ],
        ),
        migrations.AddField(
            model_name="run",
            name="token",
            field=models.ForeignKey(
                db_index=False,
                help_text="The reporter's, with which a later review acts.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="accounts.token",
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="canary",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="agents.canary",
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="canary_key",
            field=models.CharField(
                help_text="A digest. Sessions that share it count as one.", max_length=32, null=True
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="on_candidate",
            field=models.BooleanField(help_text="Its side of that canary.", null=True),
        ),
        migrations.AddIndex(
            model_name="run",
            index=models.Index(fields=["run_id"], name="run_by_own_id"),
        ),
        migrations.AddField(
            model_name="canaryday",
            name="canary",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="days",
                to="agents.canary",
            ),
        ),
        migrations.AddField(
            model_name="canarykey",
            name="canary",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="agents.canary",
            ),
        ),
        migrations.AddConstraint(
            model_name="canaryday",
            constraint=models.UniqueConstraint(
                fields=("canary", "on_candidate", "day"), name="one_canary_day"
            ),
        ),
        migrations.AddConstraint(
            model_name="canarykey",
            constraint=models.UniqueConstraint(fields=("canary", "key"), name="one_run_a_key"),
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
