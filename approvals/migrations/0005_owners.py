from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("approvals", "0004_drafts"), ("accounts", "0006_teams")]

    operations = [
        migrations.AddField(
            "proposal",
            "owner",
            models.ForeignKey(
                "accounts.team",
                models.SET_NULL,
                null=True,
                related_name="proposals",
                help_text="Its skill's, or the team that a new skill would belong to.",
            ),
        ),
    ]
