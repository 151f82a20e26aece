from django.db import migrations, models

from core.triggers import Freeze


class Migration(migrations.Migration):
    dependencies = [("skills", "0004_widen_quarantines"), ("accounts", "0006_teams")]

    operations = [
        migrations.AddField(
            "skill",
            "owner",
            models.ForeignKey("accounts.team", models.PROTECT, null=True, related_name="skills"),
        ),
        Freeze(
            "Skill", mutable=["head", "live_id", "live_description", "owner_id"], deletable=True
        ),
    ]
