import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Press",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("browser", models.CharField(db_index=True, max_length=64)),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "sealed_reply",
                    models.BinaryField(help_text="Null while it is being carried out.", null=True),
                ),
            ],
        ),
    ]
