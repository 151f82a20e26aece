"""What a sync is offered, and which revisions each service holds as a result."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

import orjson
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.actors import Actor
from accounts.models import Service, Tenant, Workstation
from accounts.permissions import Action, require
from accounts.workstations import note_sync, own_workstation, workstations_in
from core.refusals import Refusal
from core.statements import select, touch
from skills import store
from skills.agents.canary_rules import Assignment, assign
from skills.agents.catalog import PRESETS, Plan
from skills.agents.models import Agent, Canary
from skills.models import Revision, Trust
from skills.rawfiles import require_servable
from skills.references import Reference
from skills.sessions.access import require_agent, served_agent
from skills.sessions.catalogs import Recipe
from skills.sessions.resolving import Resolution, guess_resolution, resolve_agent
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
    require_agent(actor, agent)
    if known and _note_if_unchanged(actor, agent, known):
        return Answer(known, None, note_sync(actor, hosts, other_skills or ""))
    found = served_agent(actor, agent)
    try:
        resolution = resolve_agent(actor.tenant, agent, actor.service_team_id)
    except Refusal as refusal:
        if refusal.code != "reference_unresolved":
            raise
        version, canary, source = found.version, None, refusal.detail
        offer = SyncedSkills(problem=refusal.detail, withdrawn=_stranded(actor, found))
    else:
        recipe = _recipe(actor, resolution)
        version, canary, source = resolution.version, resolution.canary, str(recipe.id)
        offer = _offer(found, recipe.plan())
    offer.withdrawn = sorted({*offer.withdrawn, *_quarantined(actor)})
    digest = _digest(source, found.untrusted_over_mcp, offer.withdrawn)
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
    return _served(actor.service_id, actor.bound_agent or None, actor.service_team_id)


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
    """Return a computer's side of a canary. Its conversations share its folders, and so a side."""
    return assign(canary, f"computer {service_id}")


def _note_if_unchanged(actor: Actor, agent: str, known: str) -> bool:
    """Note the sync's time and return True, if all that `known` was made from still holds."""
    if not (guess := guess_resolution(actor.tenant, agent, actor.service_team_id)):
        return False
    assert actor.service_id is not None
    source, withdrawn = str(_recipe(actor, guess).id), _quarantined(actor)
    for untrusted in (False, True):  # The digest tells which it was, and the database checks that.
        if known == _digest(source, untrusted, withdrawn):
            last = partial(
                _last_sync,
                service_id=actor.service_id,
                agent_id=guess.version.agent_id,
                canary_id=guess.canary.id if guess.canary else None,
                digest=known,
                untrusted=untrusted,
            )
            return touch(Sync, "at", last, guess.still_holds)
    return False


def _last_sync(
    service_id: UUID, agent_id: UUID, canary_id: UUID | None, digest: str, untrusted: bool
) -> QuerySet[Sync, Any]:
    own = Sync.objects.filter(service=service_id, agent=agent_id, canary=canary_id, digest=digest)
    return own.filter(agent__untrusted_over_mcp=untrusted).values_list("pk")


def _recipe(actor: Actor, resolution: Resolution) -> Recipe:
    canary = resolution.canary
    on_candidate = canary is not None and side_of(actor.service_id, canary).on_candidate
    revision_ids = resolution.with_candidate() if on_candidate else resolution.revision_ids
    return Recipe(resolution.version, revision_ids, resolution.version.budgets)


def _offer(agent: Agent, plan: Plan) -> SyncedSkills:
    offer = SyncedSkills(left_out=[LeftOut(entry.name, OVER_BUDGET) for entry in plan.dropped])
    for entry in plan.kept + plan.manual:
        assert entry.revision is not None
        try:
            require_servable(agent, entry.revision)
        except Refusal as refusal:
            offer.left_out.append(LeftOut(entry.name, refusal.detail))
            if entry.revision.status == Revision.Status.QUARANTINED:
                # That came after resolving. Only here can it change the digest, as a release must.
                offer.withdrawn.append(f"{entry.name}@{entry.revision.number}")
        else:
            offer.skills.append(entry.revision)
    return offer


def _quarantined(actor: Actor) -> list[str]:
    """Return the served references that are quarantined, in order."""
    rows = select(
        _quarantined_rows,
        service_id=actor.service_id,
        agent=actor.bound_agent or None,
        team_id=actor.service_team_id,
    )
    return sorted({f"{name}@{number}" for name, number in rows})


def _quarantined_rows(**whose: Any) -> QuerySet[Served, Any]:
    rows = _served(**whose).filter(revision__status=Revision.Status.QUARANTINED)
    return rows.values_list("revision__skill__name", "revision__number")


def _served(service_id: UUID | None, agent: str | None, team_id: UUID | None) -> QuerySet[Served]:
    rows = Served.objects.filter(service=service_id)
    if team_id is not None:
        rows = rows.filter(agent__owner=team_id)
    return rows if agent is None else rows.filter(agent__name=agent)


def _stranded(actor: Actor, agent: Agent) -> list[str]:
    """Return what else must leave folders while the agent cannot open, so no offer replaces it."""
    pins = agent.version.enabled.exclude(revision=None).values("revision")
    gone = Q(revision__status=Revision.Status.ARCHIVED) & ~Q(revision__in=pins)
    if not agent.untrusted_over_mcp:
        gone |= Q(revision__trust=Trust.UNTRUSTED)
    rows = served_to(actor).filter(gone, agent=agent)
    named = rows.values_list("revision__skill__name", "revision__number")
    return [f"{name}@{number}" for name, number in named]


def _digest(source: str, untrusted: bool, withdrawn: list[str]) -> str:
    """Hash all that decides an offer. `source` is its recipe's id, or why there is none."""
    return hashlib.sha256(orjson.dumps([source, untrusted, withdrawn, MEASURED_WITH])).hexdigest()
