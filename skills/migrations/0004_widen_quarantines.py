from typing import Any

from django.db import migrations


def widen(apps: Any, editor: Any) -> None:
    """Extend each quarantine in force to its skill's revisions with the same content.

    A revision that was written after the quarantine began was forced back on purpose, and stays.
    """
    quarantines = apps.get_model("skills", "Quarantine").objects.using(editor.connection.alias)
    for each in list(quarantines.filter(released_at=None)):
        skill = each.revision.skill
        same = skill.revisions.filter(
            content_sha256=each.revision.content_sha256, created_at__lte=each.created_at
        )
        for revision in list(same.exclude(status="quarantined").defer("body")):
            quarantines.create(
                revision=revision,
                reason=each.reason,
                created_at=each.created_at,
                created_by=each.created_by,
            )
            revision.status = "quarantined"
            revision.save(update_fields=["status"])
        skill.live = skill.revisions.filter(status="active").order_by("number").last()
        skill.live_description = skill.live.description if skill.live else ""
        skill.save(update_fields=["live", "live_description"])


class Migration(migrations.Migration):
    dependencies = [("skills", "0003_draft")]

    operations = [migrations.RunPython(widen, migrations.RunPython.noop)]
