from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_identities_name_their_issuer"),
    ]

    operations = [
        migrations.AddField(
            model_name="tenant",
            name="switches",
            field=models.JSONField(default=list, help_text="The keys of those that are on."),
        ),
        migrations.CreateModel(
            name="Outbox",
            fields=[
                (
                    "event",
                    models.OneToOneField(
                        on_delete=models.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="accounts.auditevent",
                    ),
                ),
            ],
        ),
    ]
