from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("repositories", "0003_usual_addresses"), ("accounts", "0006_teams")]

    operations = [
        migrations.AddField(
            "repository",
            "owner",
            models.ForeignKey(
                "accounts.team", models.PROTECT, null=True, related_name="repositories"
            ),
        ),
    ]
