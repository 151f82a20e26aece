"""The revisions that a service was served: finding them, downloading them, and who holds them."""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Workstation
from accounts.permissions import Action, require
from accounts.workstations import own_workstation, workstations_in
from skills import store
from skills.models import Revision
from skills.rawfiles.offer import require_servable
from skills.references import Reference
from skills.syncs.models import Served

MAX_REFERENCES = 10_000


def served_to(actor: Actor) -> QuerySet[Served]:
    require(actor, Action.RUN_SESSIONS)
    rows = Served.objects.filter(service=actor.service_id)
    return rows.filter(agent__name=actor.bound_agent) if actor.bound_agent else rows


def served_among(actor: Actor, references: Collection[Reference]) -> dict[Reference, UUID]:
    """The ids of those that a sync served, in the order of their names."""
    rows = served_to(actor).values_list("revision__skill__name", "revision__number", "revision")
    served = {Reference(name, number): key for name, number, key in sorted(rows)}
    wanted = set(references)
    return {reference: key for reference, key in served.items() if reference in wanted}


def download_served(*, actor: Actor, name: str, number: int) -> bytes:
    """The archive. Unlike a session's download, this is no use of the skill."""
    rows = served_to(actor).filter(revision__skill__name=name, revision__number=number)
    row = rows.select_related("agent", "revision__skill").order_by("agent__untrusted_over_mcp")
    if (served := row.last()) is None:
        raise Refusal("not_found", "No sync has served you that revision. Sync first.")
    require_servable(served.agent, served.revision)
    return store.read_archive(served.revision)


@transaction.atomic
def report_held(*, actor: Actor, references: Collection[Reference]) -> None:
    """Note all that a workstation's folders now hold."""
    own_workstation(actor, lock=True)
    actor.require_authority()
    held = served_among(actor, references).values()
    served_to(actor).filter(held=True).exclude(revision__in=held).update(held=False)
    served_to(actor).filter(held=False, revision__in=held).update(held=True)


def held_by(workstation: Workstation) -> QuerySet[Revision]:
    held = Served.objects.filter(service=workstation.service_id, held=True)
    revisions = Revision.objects.filter(pk__in=held.values("revision")).select_related("skill")
    shown = ("number", "status", "archived_at", "skill__name", "skill__live")
    return revisions.only(*shown).order_by("skill__name", "number")


def held_by_each(workstations: Collection[Workstation]) -> dict[UUID, list[Reference]]:
    """For a list, in one query."""
    held: dict[UUID, list[Reference]] = {each.service_id: [] for each in workstations}
    rows = Served.objects.filter(service__in=held, held=True)
    facts = ("service", "revision__skill__name", "revision__number")
    for service, name, number in rows.values_list(*facts).order_by(*facts[1:]).distinct():
        held[service].append(Reference(name, number))
    return held


def holders_of(revision: Revision) -> QuerySet[Workstation]:
    """Another revision with the same content counts too."""
    held = Served.objects.filter(revision__in=revision.same_content(), held=True)
    return workstations_in(revision.skill.tenant).filter(service__in=held.values("service"))
