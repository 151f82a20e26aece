from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("integrations", "0004_paused"), ("accounts", "0006_teams")]

    operations = [
        migrations.AddField(
            "channel",
            "team",
            models.ForeignKey(
                "accounts.team",
                models.PROTECT,
                null=True,
                related_name="channels",
                help_text="Null for all notices.",
            ),
        ),
    ]
