from datetime import timedelta

import django.utils.timezone
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

MINUTES = {
    "expire_proposals": 1,
    "send_notices": 1,
    "count_outcomes": 5,
    "discard_old_uploads": 15,
    "erase_by_age": 60,
    "upgrade_guides": 60,
    "clear_sign_ins": 1440,
    "forget_old_deliveries": 1440,
}


def rename_and_schedule(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    jobs = apps.get_model("skillsplatform", "PeriodicJob").objects
    for job in list(jobs.all()):
        name = job.task.rpartition(".")[2]
        if name not in MINUTES:  # Every worker runs the more frequent jobs, which need no row.
            job.delete()
            continue
        due_at = job.woken_at + timedelta(minutes=MINUTES[name])
        jobs.filter(pk=job.pk).update(task=f"skillsplatform.tasks.{name}", due_at=due_at)


class Migration(migrations.Migration):
    dependencies = [("skillsplatform", "0001_initial")]

    operations = [
        migrations.RenameField("periodicjob", "started_at", "woken_at"),
        migrations.AlterField("periodicjob", "woken_at", models.DateTimeField(null=True)),
        migrations.AddField(
            "periodicjob",
            "due_at",
            models.DateTimeField(
                default=django.utils.timezone.now,
                help_text="When a worker may take it: while it runs, the lease's end.",
            ),
        ),
        migrations.RunPython(rename_and_schedule),
    ]
