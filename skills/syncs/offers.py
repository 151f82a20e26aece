"""What a sync is offered, and which revisions each service holds as a result."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

import orjson
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.actors import Actor
from accounts.models import Service, Tenant, Workstation
from accounts.permissions import Action, reach, require
from accounts.workstations import note_sync, own_workstation, workstations_in
from core.refusals import Refusal
from skills import store
from skills.agents.canary_rules import Assignment, assign
from skills.agents.catalog import PRESETS, Plan
from skills.agents.models import Agent, AgentVersion, Canary
from skills.models import Revision, Trust
from skills.rawfiles import require_servable
from skills.references import Reference
from skills.sessions.access import served_agent
from skills.sessions.catalogs import Recipe
from skills.sessions.resolving import resolve_agent
from skills.syncs.listings import MEASURED_WITH, Cut, predict_cuts
from skills.syncs.models import Served, Sync

MAX_REFERENCES = 10_000

OVER_BUDGET = "It does not fit the agent's catalog budget. An admin can set the coding preset."


class LeftOut(NamedTuple):
    name: str
    reason: str


@dataclass(slots=True)
class SyncedSkills:
    skills: list[Revision] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    withdrawn: list[str] = field(default_factory=list)
    """References that were served once, and must leave every folder."""
    problem: str | None = None
    """Why the agent cannot open. A folder then loses what is withdrawn, and keeps the rest."""

    @property
    def cuts(self) -> list[Cut]:
        return predict_cuts(self.skills)


@dataclass(frozen=True, slots=True)
class Answer:
    digest: str
    offer: SyncedSkills | None
    """The offer, or None if the caller knows it already."""
    other_skills: str


def sync(
    *,
    actor: Actor,
    agent: str,
    known: str = "",
    hosts: Sequence[str] | None = None,
    other_skills: str | None = None,
) -> Answer:
    found = served_agent(actor, agent)
    version, canary, offer = _resolve(actor, found)
    offer.withdrawn = _withdrawn(actor, found, cannot_open=offer.problem is not None)
    digest = _digest(offer)
    latest = {"version": version, "canary": canary, "digest": digest, "at": timezone.now()}
    last = Sync.objects.filter(service=actor.service_id, agent=found, digest=digest)
    with transaction.atomic():
        asked = note_sync(actor, hosts, other_skills or "")
        actor.require_authority()
        if last.update(**latest):
            return Answer(digest, None if known == digest else offer, asked)
        row, _ = Sync.objects.update_or_create(
            service_id=actor.service_id, agent=found, defaults=latest
        )
        rows = [Served(service_id=row.service_id, agent=found, revision=r) for r in offer.skills]
        Served.objects.bulk_create(rows, ignore_conflicts=True)
    return Answer(digest, offer, asked)


def cuts_for(agent: Agent, plan: Plan) -> list[Cut]:
    """Return what hosts would cut of the agent's catalog, if the agent is one for hosts."""
    if agent.version.budgets != PRESETS["coding"] and not Sync.objects.filter(agent=agent).exists():
        return []
    return _offer(agent, plan).cuts


def served_to(actor: Actor) -> QuerySet[Served]:
    require(actor, Action.RUN_SESSIONS)
    ours = reach(actor, Action.RUN_SESSIONS, "agent__owner")
    rows = Served.objects.filter(ours, service=actor.service_id)
    return rows.filter(agent__name=actor.bound_agent) if actor.bound_agent else rows


def served_among(actor: Actor, references: Collection[Reference]) -> dict[Reference, UUID]:
    """Return the revision id of each reference that a sync served, in the order of their names."""
    rows = served_to(actor).values_list("revision__skill__name", "revision__number", "revision")
    served = {Reference(name, number): key for name, number, key in sorted(rows)}
    wanted = set(references)
    return {reference: key for reference, key in served.items() if reference in wanted}


def download_served(*, actor: Actor, name: str, number: int) -> bytes:
    """Return a served archive. Unlike a session's download, this is no use of the skill."""
    rows = served_to(actor).filter(revision__skill__name=name, revision__number=number)
    row = rows.select_related("agent", "revision__skill").order_by("agent__untrusted_over_mcp")
    if (served := row.last()) is None:
        raise Refusal("not_found", "No sync has served you that revision. Sync first.")
    require_servable(served.agent, served.revision)
    rows.filter(held=False).update(held=True)  # Until it says otherwise: its sync may be cut short.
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
    """Return the references that each workstation holds, in one query."""
    held: dict[UUID, list[Reference]] = {each.service_id: [] for each in workstations}
    rows = Served.objects.filter(service__in=held, held=True)
    facts = ("service", "revision__skill__name", "revision__number")
    for service, name, number in rows.values_list(*facts).order_by(*facts[1:]).distinct():
        held[service].append(Reference(name, number))
    return held


def holders_of(revision: Revision) -> QuerySet[Workstation]:
    """Return the workstations that hold the revision, or another with the same content."""
    held = Served.objects.filter(revision__in=revision.same_content(), held=True)
    return workstations_in(revision.skill.tenant).filter(service__in=held.values("service"))


def services_holding(revision: Revision) -> QuerySet[Service]:
    """Return the other services that were served it. None can say what its computers still hold."""
    served = Served.objects.filter(revision__in=revision.same_content()).values("service")
    workstations = Workstation.objects.values("service")
    return Service.objects.filter(pk__in=served).exclude(pk__in=workstations).order_by("name")


def quarantined_in(tenant: Tenant) -> QuerySet[Revision]:
    """Return the revisions that a computer's other skills are compared with."""
    rows = Revision.objects.filter(skill__tenant=tenant, status=Revision.Status.QUARANTINED)
    return rows.select_related("skill").only("number", "content_sha256", "skill__name")


def side_of(service_id: UUID | None, canary: Canary) -> Assignment:
    """Return a computer's side of a canary.

    Its conversations share its folders, and so its side.
    """
    return assign(canary, f"computer {service_id}")


def _resolve(actor: Actor, agent: Agent) -> tuple[AgentVersion, Canary | None, SyncedSkills]:
    try:
        resolution = resolve_agent(actor.tenant, agent.name)
    except Refusal as refusal:
        if refusal.code != "reference_unresolved":
            raise
        return agent.version, None, SyncedSkills(problem=refusal.detail)
    canary = resolution.canary
    on_candidate = canary is not None and side_of(actor.service_id, canary).on_candidate
    revision_ids = resolution.with_candidate() if on_candidate else resolution.revision_ids
    version = resolution.version
    return version, canary, _offer(agent, Recipe(version, revision_ids, version.budgets).plan())


def _offer(agent: Agent, plan: Plan) -> SyncedSkills:
    offer = SyncedSkills(left_out=[LeftOut(entry.name, OVER_BUDGET) for entry in plan.dropped])
    for entry in plan.kept + plan.manual:
        assert entry.revision is not None
        try:
            require_servable(agent, entry.revision)
        except Refusal as refusal:
            offer.left_out.append(LeftOut(entry.name, refusal.detail))
        else:
            offer.skills.append(entry.revision)
    return offer


def _withdrawn(actor: Actor, agent: Agent, *, cannot_open: bool) -> list[str]:
    """Return the served references that must leave folders, and that no offer would replace."""
    gone = Q(revision__status=Revision.Status.QUARANTINED)
    if cannot_open:
        pins = agent.version.enabled.exclude(revision=None).values("revision")
        gone |= Q(agent=agent, revision__status=Revision.Status.ARCHIVED) & ~Q(revision__in=pins)
        if not agent.untrusted_over_mcp:
            gone |= Q(agent=agent, revision__trust=Trust.UNTRUSTED)
    rows = served_to(actor).filter(gone).values_list("revision__skill__name", "revision__number")
    return sorted({f"{name}@{number}" for name, number in rows})


def _digest(offer: SyncedSkills) -> str:
    skills, left_out = [each.id for each in offer.skills], list(map(list, offer.left_out))
    return hashlib.sha256(
        orjson.dumps([skills, left_out, offer.withdrawn, offer.problem, MEASURED_WITH])
    ).hexdigest()
