from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("approvals", "0004_drafts"), ("accounts", "0005_teams_and_other_skills")]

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
        migrations.AddField(
            "proposal",
            "authoring_version",
            models.PositiveIntegerField(
                null=True, help_text="Under which a model first wrote it, if that was 3 or later."
            ),
        ),
    ]
