from django.db import migrations


class Migration(migrations.Migration):
    """Only the model's name changes. Its table stays, so servers can be upgraded one at a time."""

    dependencies = [("console", "0001_initial")]

    operations = [
        migrations.AlterModelTable("Press", "console_press"),
        migrations.RenameModel("Press", "Submission"),
    ]
