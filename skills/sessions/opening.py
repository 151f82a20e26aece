"""Opening a session."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.ids import new_id
from accounts.models import Scope, Tenant
from accounts.sql.statements import insert_if_new, select
from skills.agents.catalog import McpPrompt
from skills.agents.models import Agent, AgentVersion
from skills.agents.versions import no_such_agent
from skills.models import Revision
from skills.references import Reference
from skills.sessions.access import find_session
from skills.sessions.contents import Loaded
from skills.sessions.immutable import remembered
from skills.sessions.loading import loaded_in
from skills.sessions.models import Session
from skills.sessions.pins import PinnedCatalog, pin_catalog, read_catalog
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
    version, revision_ids = resolve_agent(actor.tenant, agent)
    catalog = pin_catalog(
        version,
        revision_ids,
        budgets=version.budgets,
        prompts=mcp_prompts,
        tools=more_tools(actor, version),
    )
    _check_prefix(catalog, prefix_tokens, version.prefix_tokens)
    session_id = new_id()
    # The insert gives way only to a concurrent call that has just opened this external_id.
    while not insert_if_new(
        Session,
        id=session_id,
        tenant_id=actor.tenant.id,
        service_id=actor.service_id,
        agent_id=version.agent_id,
        catalog_id=catalog.id,
        external_id=external_id,
        available_tools=None if available_tools is None else list(available_tools),
    ):
        if earlier := _resume(actor, agent, external_id):
            return earlier
    return OpenSession(session_id, catalog)


def read_session(*, actor: Actor, session_id: UUID) -> OpenSession:
    actor.require_scope(Scope.SESSION_WRITE)
    return _as_it_stands(find_session(actor, session_id))


def resolve_agent(tenant: Tenant, name: str) -> tuple[AgentVersion, list[UUID]]:
    """The current version and its revisions, in one statement and so from one consistent view."""
    rows = select(_enabled_rows, tenant_id=tenant.id, name=name)
    if not rows:
        raise no_such_agent(name)
    revision_ids = []
    for _, skill, live, pinned, number, status in rows:
        if skill is None:  # The outer join's one row for an agent with no skills.
            continue
        if (pinned or live) is None or status == Revision.Status.QUARANTINED:
            raise Reference(skill, number).withdrawn()
        revision_ids.append(pinned or live)
    return _read_version(rows[0][0]), revision_ids


def _enabled_rows(tenant_id: UUID, name: str) -> QuerySet[Agent, Any]:
    return (
        Agent.objects.filter(tenant=tenant_id, name=name)
        .order_by("current__enabled__position")
        .values_list(
            "current",
            "current__enabled__skill__name",
            "current__enabled__skill__live",
            "current__enabled__revision",
            "current__enabled__revision__number",
            "current__enabled__revision__status",
        )
    )


@remembered(1024)
def _read_version(version_id: UUID) -> AgentVersion:
    return AgentVersion.objects.get(pk=version_id)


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
    return Session.objects.filter(service=service_id, external_id=external_id).values_list("id")


def _as_it_stands(session: Session) -> OpenSession:
    return OpenSession(session.id, read_catalog(session.catalog_id), loaded_in(session))


def _check_prefix(catalog: PinnedCatalog, reported: int, budget: int) -> None:
    over = reported + catalog.tokens - budget
    if over > 0:
        raise Refusal(
            "prefix_over_budget",
            f"The prefix ({reported:,} tokens) and the catalog ({catalog.tokens:,}) are {over:,} "
            f"over the agent's budget of {budget:,}. Shorten the prefix, or raise the budget.",
            over_by=over,
        )
