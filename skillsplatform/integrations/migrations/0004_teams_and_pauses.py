from django.db import migrations, models
from django.utils import timezone

DUE_AT = "When a worker may take it: while it runs, the lease's end."


class Migration(migrations.Migration):
    dependencies = [("integrations", "0003_scheduled"), ("accounts", "0005_teams_and_other_skills")]

    operations = [
        *[
            migrations.AddField(
                model_name=name,
                name="paused",
                field=models.BooleanField(
                    default=False, help_text="Its maker is no longer an admin."
                ),
            )
            for name in ("channel", "webhook")
        ],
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
        migrations.AddField(
            "webhook", "due_at", models.DateTimeField(default=timezone.now, help_text=DUE_AT)
        ),
        migrations.AddField("webhook", "woken_at", models.DateTimeField(null=True)),
        migrations.AddField(
            "webhook",
            "gone",
            models.BooleanField(default=False, help_text="It is paused for answering 410."),
        ),
        migrations.AddField(
            "webhook",
            "failures",
            models.PositiveIntegerField(default=0, help_text="Since it last took an event."),
        ),
    ]
