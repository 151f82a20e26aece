"""Move the archive of each staged skill into a draft."""

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from skills.package import content_sha256, unpack


def make_drafts(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    skills = apps.get_model("uploads", "StagedSkill").objects
    for key in list(skills.filter(archive__isnull=False).values_list("pk", flat=True)):
        staged = skills.get(pk=key)
        draft = apps.get_model("skills", "Draft").objects.create(
            tenant_id=staged.upload.tenant_id,
            name=staged.name,
            source="operator",
            number=staged.revision,
            content_sha256=content_sha256(unpack(bytes(staged.archive))),
            warnings=staged.package_warnings,
            archive=staged.archive,
        )
        skills.filter(pk=key).update(draft=draft)
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.connection.check_constraints()  # It alters no table while checks are due.


class Migration(migrations.Migration):
    dependencies = [("uploads", "0002_background_work"), ("skills", "0003_draft")]

    operations = [
        migrations.AddField(
            "stagedskill",
            "facts",
            models.JSONField(null=True, help_text="Those that its base lacks."),
        ),
        migrations.AddField(
            "stagedskill",
            "draft",
            models.OneToOneField(
                "skills.draft",
                models.PROTECT,
                null=True,
                related_name="+",
                help_text="While it waits.",
            ),
        ),
        migrations.RunPython(make_drafts),
        migrations.RemoveField("stagedskill", "archive"),
        migrations.RemoveField("stagedskill", "package_warnings"),
    ]
