from django.db import migrations

from core.triggers import Freeze, MatchParent


class Migration(migrations.Migration):
    dependencies = [("skills", "0001_initial")]

    operations = [
        Freeze("Skill", mutable=["head", "live_id", "live_description"], deletable=True),
        Freeze(
            "Revision",
            mutable=["status"],
            set_once=["archived_at", "archived_by", "archive_invocation_id"],
            erasable=["run_id"],
        ),
        MatchParent("Revision", parent="skill", column="source"),
    ]
