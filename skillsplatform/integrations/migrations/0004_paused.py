from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("integrations", "0003_scheduled")]

    operations = [
        migrations.AddField(
            model_name=name,
            name="paused",
            field=models.BooleanField(default=False, help_text="Its maker is no longer an admin."),
        )
        for name in ("channel", "webhook")
    ]
