"""Opening a session."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db import IntegrityError
from django.db.models import QuerySet

from accounts.actors import Actor
from accounts.permissions import Action, require
from core.database import new_id
from core.endpoints import Tool
from core.refusals import Refusal
from core.statements import Condition, insert_if_new, select
from skills.agents.canary_rules import assign
from skills.agents.catalog import McpPrompt
from skills.agents.models import AgentVersion
from skills.sessions.access import find_session, refuse_workstation, require_agent, served_agent
from skills.sessions.catalogs import PinnedCatalog, Recipe, read_catalog, write_catalog
from skills.sessions.contents import Loaded
from skills.sessions.loading import loaded_in
from skills.sessions.models import Session
from skills.sessions.resolving import Resolution, guess_resolution, resolve_agent

ATTEMPTS = 5


@dataclass(frozen=True, slots=True)
class OpenSession:
    id: UUID
    catalog: PinnedCatalog
    loaded: list[Loaded] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class ExtraTool:
    """A tool beside `skill_load`, for agents with one of these labels, or for all if None."""

    tool: Tool
    labels: Collection[tuple[str, str]] | None

    def is_for(self, version: AgentVersion) -> bool:
        return self.labels is None or (version.model_policy, version.policy_profile) in self.labels


def open_session(
    *,
    actor: Actor,
    agent: str,
    available_tools: Sequence[str] | None = None,
    external_id: str | None = None,
    prefix_tokens: int = 0,
    mcp_prompts: Sequence[McpPrompt] = (),
    canary_key: str | None = None,
    extra: ExtraTool | None = None,
) -> OpenSession:
    """Pin the agent's catalog as it resolves now. A repeated `external_id` resumes instead.

    Sessions with one `canary_key` are on one side of a canary. With none, the side is by chance.
    """
    require_agent(actor, agent)
    refuse_workstation(actor)
    if earlier := resume(actor, agent, external_id):
        return earlier

    session_id = new_id()

    def offer(resolution: Resolution) -> tuple[Recipe, dict[str, Any]]:
        """Return the recipe of this session's catalog, and the rest of its row."""
        version, revision_ids = resolution.version, resolution.revision_ids
        row: dict[str, Any] = {
            "id": session_id,
            "tenant_id": actor.tenant.id,
            "service_id": actor.service_id,
            "agent_id": version.agent_id,
            "external_id": external_id,
            "available_tools": None if available_tools is None else list(available_tools),
        }
        if canary := resolution.canary:
            side = assign(canary, canary_key or session_id.hex)
            row |= {
                "canary_id": canary.id,
                "on_candidate": side.on_candidate,
                "canary_key": side.key,
            }
            revision_ids = resolution.with_candidate() if side.on_candidate else revision_ids
        tools = [extra.tool] if extra and extra.is_for(version) else []
        return Recipe(version, revision_ids, version.budgets, mcp_prompts, tools), row

    # Mostly nothing has changed since the last open, and checking that costs no round trip.
    if guess := guess_resolution(actor.tenant, agent, actor.service_team_id):
        recipe, row = offer(guess)
        catalog = recipe.stored()
        fits = catalog and _over_budget(catalog.tokens, prefix_tokens, recipe.version) <= 0
        if catalog and fits and _insert(row, catalog, guess.still_holds):
            return OpenSession(session_id, catalog)

    recipe, row = offer(_resolve(actor, agent))
    if catalog := recipe.stored():
        _check_prefix(catalog.tokens, prefix_tokens, recipe.version)
    else:
        catalog = _write_if_it_fits(recipe, prefix_tokens)
    for _ in range(ATTEMPTS):
        if catalog and _insert(row, catalog):
            return OpenSession(session_id, catalog)
        # A concurrent call has just opened this external_id, or an erasure took the catalog.
        if earlier := resume(actor, agent, external_id):
            return earlier
        catalog = _write_if_it_fits(recipe, prefix_tokens)
    raise Refusal("unavailable", "The session could not be stored. Try again.")


def read_session(*, actor: Actor, session_id: UUID) -> OpenSession:
    require(actor, Action.RUN_SESSIONS)
    return _as_it_stands(find_session(actor, session_id))


def resume(actor: Actor, agent: str, external_id: str | None) -> OpenSession | None:
    if external_id is None:
        return None
    rows = select(_opened_as, service_id=actor.service_id, external_id=external_id)
    if not rows:
        return None
    session = Session.objects.select_related("agent").get(pk=rows[0][0])
    require(actor, Action.RUN_SESSIONS, session.agent)
    if read_catalog(session.catalog_id).agent != agent:
        raise Refusal(
            "idempotency_conflict",
            "This external_id already names a session of another agent. Use a new external_id.",
        )
    return _as_it_stands(session)


def _resolve(actor: Actor, agent: str) -> Resolution:
    try:
        return resolve_agent(actor.tenant, agent, actor.service_team_id)
    except Refusal:
        served_agent(actor, agent)  # It has the better reason, if the agent is another team's.
        raise


def _insert(row: dict[str, Any], catalog: PinnedCatalog, only_if: Condition | None = None) -> bool:
    with suppress(IntegrityError):  # The catalog's foreign key, if an erasure has deleted it.
        return insert_if_new(Session, only_if, catalog_id=catalog.id, **row)
    return False


def _opened_as(service_id: UUID, external_id: str) -> QuerySet[Session, Any]:
    conversations = Session.objects.filter(kind=Session.Kind.CONVERSATION, service=service_id)
    return conversations.filter(external_id=external_id).values_list("id")


def _as_it_stands(session: Session) -> OpenSession:
    return OpenSession(session.id, read_catalog(session.catalog_id), loaded_in(session))


def _write_if_it_fits(recipe: Recipe, reported: int) -> PinnedCatalog | None:
    plan = recipe.plan()
    _check_prefix(plan.tokens, reported, recipe.version)
    write_catalog(recipe, plan)
    return recipe.stored()


def _over_budget(tokens: int, reported: int, version: AgentVersion) -> int:
    return reported + tokens - version.prefix_tokens


def _check_prefix(tokens: int, reported: int, version: AgentVersion) -> None:
    over, budget = _over_budget(tokens, reported, version), version.prefix_tokens
    if over > 0:
        raise Refusal(
            "prefix_over_budget",
            f"The prefix ({reported:,} tokens) and the catalog ({tokens:,}) are {over:,} "
            f"over the agent's budget of {budget:,}. Shorten the prefix, or raise the budget.",
            over_by=over,
        )
