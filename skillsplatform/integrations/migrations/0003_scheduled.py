from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import F
from django.utils import timezone

DUE_AT = "When a worker may take it: while it runs, the lease's end."


def keep_pauses(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A long wait is honoured only if the row says when it began."""
    now = timezone.now()
    apps.get_model("integrations", "Channel").objects.filter(due_at__gt=now).update(woken_at=now)
    waiting = apps.get_model("integrations", "Delivery").objects.filter(status="waiting")
    waiting.update(woken_at=F("tried_at"))


class Migration(migrations.Migration):
    dependencies = [("integrations", "0002_webhooks")]

    operations = [
        migrations.AlterField(
            "channel", "due_at", models.DateTimeField(default=timezone.now, help_text=DUE_AT)
        ),
        migrations.AlterField(
            "delivery", "due_at", models.DateTimeField(default=timezone.now, help_text=DUE_AT)
        ),
        migrations.AddField("channel", "woken_at", models.DateTimeField(null=True)),
        migrations.AddField("delivery", "woken_at", models.DateTimeField(null=True)),
        migrations.RunPython(keep_pauses),
    ]
