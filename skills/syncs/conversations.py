"""Sessions for a host that loads skills from its own disk, and tells of it afterwards."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from accounts.actors import Actor
from accounts.permissions import Action, require
from core.refusals import Refusal
from skills.agents.canary_rules import takes_sessions
from skills.agents.catalog import PRESETS
from skills.agents.models import Canary
from skills.references import Reference
from skills.sessions.access import served_agent
from skills.sessions.catalogs import PinnedCatalog, Recipe
from skills.sessions.contents import read_contents
from skills.sessions.loading import append, pinned_entry, read_ledger
from skills.sessions.models import Load, Session
from skills.sessions.opening import resume
from skills.syncs.models import Sync
from skills.syncs.offers import served_among, served_to, side_of


@dataclass(frozen=True, slots=True)
class Opened:
    id: UUID
    skills: list[str]
    unknown: list[str]
    """The references that were asked for, and not pinned."""


def open_synced(*, actor: Actor, agent: str, external_id: str, held: Sequence[Reference]) -> Opened:
    """Pin what was on disk. It may come days late, so a revision since withdrawn is pinned too."""
    found = served_agent(actor, agent)
    if len({reference.name for reference in held}) < len(held):
        raise Refusal("invalid_request", "A session pins one revision of a skill. Name each once.")
    if earlier := resume(actor, agent, external_id):
        return _opened(earlier.id, earlier.catalog, held)
    last = Sync.objects.filter(service=actor.service_id, agent=found).first()
    pins = list(served_among(actor, held).values())
    catalog = Recipe(last.version if last else found.version, pins, PRESETS["coding"]).pin()
    session, created = Session.objects.get_or_create(
        kind=Session.Kind.CONVERSATION,
        service_id=actor.service_id,
        external_id=external_id,
        defaults={"tenant_id": actor.tenant.id, "agent": found, "catalog_id": catalog.id}
        | _canary_fields(actor, last, pins),
    )
    if not created and (rival := resume(actor, agent, external_id)):
        catalog = rival.catalog
    return _opened(session.id, catalog, held)


def record_use(*, actor: Actor, session_id: UUID, name: str) -> None:
    """Record that a host read a skill. That has happened, so no budget or quarantine refuses it."""
    require(actor, Action.RUN_SESSIONS)
    while True:
        ledger = read_ledger(actor, session_id, name)
        entry = pinned_entry(ledger.catalog, name)
        if not served_to(actor).filter(revision=entry.revision_id).exists():
            raise Refusal("not_found", f"No sync has served you {name}. Load it instead.")
        assert entry.revision_id is not None
        tokens = read_contents(entry.revision_id).tokens[""]
        if (name, "") in ledger.in_context or append(
            ledger, entry, Load.Kind.CONTEXT, tokens=tokens
        ):
            return


def _canary_fields(actor: Actor, last: Sync | None, pins: Collection[UUID]) -> dict[str, Any]:
    """Return a session's canary fields, which are set only if a sync put its side on disk."""
    running = Canary.objects.filter(takes_sessions(), ended_at=None)
    canary = running.filter(pk=last.canary_id).first() if last and last.canary_id else None
    if canary is None:
        return {}
    side = side_of(actor.service_id, canary)
    if (canary.candidate_id if side.on_candidate else canary.baseline_id) not in pins:
        return {}
    return {"canary_id": canary.id, "on_candidate": side.on_candidate, "canary_key": side.key}


def _opened(session_id: UUID, catalog: PinnedCatalog, held: Sequence[Reference]) -> Opened:
    pinned = {f"{entry.name}@{entry.revision}" for entry in catalog.by_name.values()}
    return Opened(session_id, sorted(pinned), sorted(set(map(str, held)) - pinned))
