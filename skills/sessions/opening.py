"""Opening a session."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.ids import new_id
from accounts.models import Scope
from accounts.sql.statements import Condition, insert_if_new, select
from skills.agents.catalog import McpPrompt
from skills.agents.models import AgentVersion
from skills.sessions.access import find_session
from skills.sessions.contents import Loaded
from skills.sessions.loading import loaded_in
from skills.sessions.models import Session
from skills.sessions.pins import PinnedCatalog, pin_catalog, read_catalog
from skills.sessions.resolving import Resolution, guess_resolution, resolve_agent
from skills.sessions.tools import Tool

MoreTools = Callable[[Actor, AgentVersion], Sequence[Tool]]


@dataclass(frozen=True, slots=True)
class OpenSession:
    id: UUID
    catalog: PinnedCatalog
    loaded: list[Loaded] = field(default_factory=list)


def open_session(
    *,
    actor: Actor,
    agent: str,
    available_tools: Sequence[str] | None = None,
    external_id: str | None = None,
    prefix_tokens: int = 0,
    mcp_prompts: Sequence[McpPrompt] = (),
    more_tools: MoreTools = lambda actor, version: (),
) -> OpenSession:
    """Pin the agent's catalog as it resolves now. A repeated `external_id` resumes instead."""
    actor.require_scope(Scope.SESSION_WRITE)
    if actor.bound_agent and actor.bound_agent != agent:
        raise Refusal("not_found", f"This token serves only the agent {actor.bound_agent}.")
    if earlier := _resume(actor, agent, external_id):
        return earlier

    def pin(resolution: Resolution) -> PinnedCatalog:
        version = resolution.version
        return pin_catalog(
            version,
            resolution.revision_ids,
            budgets=version.budgets,
            prompts=mcp_prompts,
            tools=more_tools(actor, version),
        )

    def insert(version: AgentVersion, catalog: PinnedCatalog, only_if: Condition | None) -> bool:
        return insert_if_new(
            Session,
            only_if,
            id=session_id,
            tenant_id=actor.tenant.id,
            service_id=actor.service_id,
            agent_id=version.agent_id,
            catalog_id=catalog.id,
            external_id=external_id,
            available_tools=None if available_tools is None else list(available_tools),
        )

    session_id = new_id()
    # Mostly nothing has changed since the last open, and checking that costs no round trip.
    if guess := guess_resolution(actor.tenant, agent):
        catalog = pin(guess)
        fits = _over_budget(catalog, prefix_tokens, guess.version) <= 0
        if fits and insert(guess.version, catalog, guess.still_holds):
            return OpenSession(session_id, catalog)

    resolution = resolve_agent(actor.tenant, agent)
    catalog = pin(resolution)
    _check_prefix(catalog, prefix_tokens, resolution.version)
    # The insert gives way only to a concurrent call that has just opened this external_id.
    while not insert(resolution.version, catalog, None):
        if earlier := _resume(actor, agent, external_id):
            return earlier
    return OpenSession(session_id, catalog)


def read_session(*, actor: Actor, session_id: UUID) -> OpenSession:
    actor.require_scope(Scope.SESSION_WRITE)
    return _as_it_stands(find_session(actor, session_id))


def _resume(actor: Actor, agent: str, external_id: str | None) -> OpenSession | None:
    if external_id is None:
        return None
    rows = select(_opened_as, service_id=actor.service_id, external_id=external_id)
    if not rows:
        return None
    session = Session.objects.get(pk=rows[0][0])
    if read_catalog(session.catalog_id).agent != agent:
        raise Refusal(
            "idempotency_conflict",
            "This external_id already names a session of another agent. Use a new external_id.",
        )
    return _as_it_stands(session)


def _opened_as(service_id: UUID, external_id: str) -> QuerySet[Session, Any]:
    conversations = Session.objects.filter(kind=Session.Kind.CONVERSATION, service=service_id)
    return conversations.filter(external_id=external_id).values_list("id")


def _as_it_stands(session: Session) -> OpenSession:
    return OpenSession(session.id, read_catalog(session.catalog_id), loaded_in(session))


def _over_budget(catalog: PinnedCatalog, reported: int, version: AgentVersion) -> int:
    return reported + catalog.tokens - version.prefix_tokens


def _check_prefix(catalog: PinnedCatalog, reported: int, version: AgentVersion) -> None:
    over, budget = _over_budget(catalog, reported, version), version.prefix_tokens
    if over > 0:
        raise Refusal(
            "prefix_over_budget",
            f"The prefix ({reported:,} tokens) and the catalog ({catalog.tokens:,}) are {over:,} "
            f"over the agent's budget of {budget:,}. Shorten the prefix, or raise the budget.",
            over_by=over,
        )
