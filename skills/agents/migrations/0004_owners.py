from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("agents", "0003_canaries"), ("accounts", "0006_teams")]

    operations = [
        migrations.AddField(
            "agent",
            "owner",
            models.ForeignKey("accounts.team", models.PROTECT, null=True, related_name="agents"),
        ),
        migrations.AlterField(
            "canary",
            "skill",
            models.ForeignKey(
                "skills.skill", models.PROTECT, related_name="canaries", db_constraint=False
            ),
        ),
    ]
