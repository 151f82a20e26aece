from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("reviews", "0002_transcript_of_run")]

    operations = [
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("Transcript")])
    ]
