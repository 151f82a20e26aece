from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("approvals", "0005_owners")]

    operations = [
        migrations.AddField(
            "proposal",
            "authoring_version",
            models.PositiveIntegerField(
                null=True, help_text="Under which a model first wrote it, if that was 3 or later."
            ),
        ),
    ]
