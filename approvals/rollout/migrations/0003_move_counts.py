from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("rollout", "0002_triggers"), ("outcomes", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.DeleteModel("Counting"),
                migrations.DeleteModel("DayCount"),
                migrations.DeleteModel("RevisionDay"),
                migrations.DeleteModel("RevisionTotal"),
            ]
        )
    ]
