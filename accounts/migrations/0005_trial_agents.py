from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_switches")]

    operations = [
        migrations.AddField(
            "token",
            "trial_agents",
            models.JSONField(default=list, help_text="If any, all that `trial.start` reaches."),
        ),
    ]
