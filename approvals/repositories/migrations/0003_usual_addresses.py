from typing import Any

from django.db import migrations
from django.db.models import F

from approvals.repositories.trees import usual_spelling


def respell(apps: Any, editor: Any) -> None:
    """Give each repository its usual address. Of two that are one, the newer commit's stays."""
    repositories = apps.get_model("repositories", "Repository").objects.using(
        editor.connection.alias
    )
    kept: dict[tuple[object, str], Any] = {}
    for each in repositories.order_by(F("committed_at").desc(nulls_last=True)):
        first = kept.setdefault((each.tenant_id, usual_spelling(each.address)), each)
        if first is not each:
            each.placements.update(repository=first)
            each.delete()
    for (_, address), each in kept.items():
        repositories.filter(pk=each.pk).update(address=address)


class Migration(migrations.Migration):
    dependencies = [("repositories", "0002_managed_agents")]

    operations = [migrations.RunPython(respell, migrations.RunPython.noop)]
