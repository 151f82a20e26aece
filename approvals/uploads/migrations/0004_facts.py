from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("uploads", "0003_drafts")]

    operations = [
        migrations.AddField(
            "stagedskill",
            "facts",
            models.JSONField(null=True, help_text="Those that its base lacks."),
        )
    ]
