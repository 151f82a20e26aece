from typing import Any

from django.db import migrations
from django.db.models import F

from approvals.repositories.trees import usual_spelling


def find_owners(apps: Any, editor: Any) -> None:
    """Give each agent to the repository whose apply last defined it, as the audit log tells.

    An apply also takes retired skills off agents that it does not list, so a mere loss claims none.
    """
    events = apps.get_model("accounts", "AuditEvent").objects
    versions = apps.get_model("agents", "AgentVersion").objects
    managed = apps.get_model("repositories", "ManagedAgent").objects
    repositories = apps.get_model("repositories", "Repository").objects
    addresses = {(each.tenant_id, each.address): each for each in repositories.all()}
    request = ("tenant_id", "actor_name", "request_id")
    applies = events.filter(action="repository.applied").exclude(request_id="")
    applied = {
        row[:3]: addresses.get((row[0], row[3])) for row in applies.values_list(*request, "subject")
    }
    for event in events.filter(action="agent.version_written").order_by("id").iterator():
        if repository := applied.get(tuple(getattr(event, field) for field in request)):
            its = versions.filter(agent__tenant=event.tenant_id, agent__name=event.subject)
            version = its.get(number=event.data["version"])
            before = its.filter(number=version.number - 1).first()
            if before and _skills(version) < _skills(before):
                managed.filter(agent=version.agent_id, repository=repository).update(
                    version=version
                )
            else:
                owner = {"repository": repository, "version": version}
                managed.update_or_create(agent_id=version.agent_id, defaults=owner)


def _skills(version: Any) -> set[object]:
    return set(version.enabled.values_list("skill", flat=True))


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
            each.agents.update(repository=first)
            each.delete()
    for (_, address), each in kept.items():
        repositories.filter(pk=each.pk).update(address=address)


class Migration(migrations.Migration):
    dependencies = [("repositories", "0002_managed_agents"), ("accounts", "0002_triggers")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop) for step in (find_owners, respell)
    ]
