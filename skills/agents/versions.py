"""Writing an agent's next version, and with it those of the agents that include it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import OuterRef

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import SOMETHING, Action, Thing, may, require
from core.database import insert_rows, take_turn
from core.refusals import Confirm, Refusal, is_name, require_label, require_name, unasked
from skills.agents import canary_rules, includes
from skills.agents.catalog import require_loadable
from skills.agents.includes import Outcome
from skills.agents.models import Agent, AgentVersion, Canary, EnabledSkill
from skills.agents.specs import MAX_LABEL, Spec, parse_include, parse_references
from skills.models import Revision
from skills.package.skillmd import slug
from skills.references import Reference, require_resolved, resolve_each

MOST_REMARKS = 5


@dataclass(frozen=True, slots=True)
class Edit:
    """What a locked agent's next version is to say."""

    agent: Agent
    spec: Spec
    canary: Canary | None = None


@transaction.atomic
def set_agent(*, actor: Actor, name: str, **changes: Any) -> AgentVersion:
    """Write the next version, with the `changes` that `prepare_edit` takes. Show `remarks` too."""
    return write_edits(actor, [prepare_edit(actor=actor, name=name, **changes)])[name]


def prepare_edit(
    *,
    actor: Actor,
    name: str,
    skills: Sequence[str] | None = None,
    include: Sequence[str] | None = None,
    model_policy: str | None = None,
    policy_profile: str | None = None,
    budgets: Mapping[str, int] | None = None,
    expected_version: int | None = None,
    canary: canary_rules.Split | None = None,
    by_right_of: Thing | None = None,
) -> Edit:
    """Lock the agent, making it if it is new, and check an edit. What is not stated carries over.

    `expected_version` is the version that the actor was looking at, and `canary` starts one. An
    edit that only takes a withdrawn skill off is made `by_right_of` that skill, whoever owns the
    agent.
    """
    require(actor, Action.EDIT_AGENTS, SOMETHING)
    agent = lock_agent(actor.tenant, require_name("An agent's name", name), actor.service_team_id)
    require(actor, Action.EDIT_AGENTS, by_right_of or agent)
    if expected_version is not None:
        require_unedited(agent, expected_version)
    now = Spec.of(agent.current) if agent.current else Spec()
    wanted = Spec(
        budgets=replace(now.budgets, **(budgets or {})),
        skills=now.skills if skills is None else tuple(parse_references(skills)),
        model_policy=_label("The model policy", model_policy, now.model_policy),
        policy_profile=_label("The policy profile", policy_profile, now.policy_profile),
        include=now.include if include is None else parse_include(include),
    )
    return check_edits(actor, {agent: wanted}, canary)[0]


def check_edits(
    actor: Actor, wanted: Mapping[Agent, Spec], split: canary_rules.Split | None = None
) -> list[Edit]:
    """Check the next spec of each locked agent that the actor may edit. `split` starts a canary.

    Only an agent that has had a canary takes statements of its own, so an apply can edit many.
    """
    before = Spec.by_name(wanted)
    had_canary = set(Canary.objects.filter(agent__in=wanted).values_list("agent", flat=True))
    specs = {
        agent: canary_rules.with_pins_kept(agent, spec) if agent.id in had_canary else spec
        for agent, spec in wanted.items()
    }
    resolved = resolve_each(actor.tenant, {each for spec in specs.values() for each in spec.skills})
    edits = []
    for agent, spec in specs.items():
        revisions = require_resolved([resolved[each] for each in spec.skills])
        canary = None
        if agent.id in had_canary:
            canary = canary_rules.carried_over(actor, agent, revisions)
        if split:
            canary = canary_rules.begin(actor, agent, split, spec.skills, revisions)
        candidates = [canary.candidate] if canary else []
        require_loadable([*revisions, *candidates], spec.budgets)
        if canary:
            spec = spec.with_reference(Reference(canary.skill.name, canary.baseline.number))
        enabled = [*revisions, *candidates] if split else revisions
        require_within_team(actor, agent, before.get(agent.name, Spec()), spec, enabled)
        edits.append(Edit(agent, replace(spec, inherited={}), canary))
    return edits


def require_unedited(agent: Agent, expected: int) -> None:
    """Refuse an edit of version `expected` (0 for none) if someone has edited the agent since.

    Versions that only followed an include are no edits, since a save cannot undo them.
    """
    current = agent.current or AgentVersion(number=0)
    if expected == current.number:
        return
    if expected > current.number or agent.versions.filter(number__gt=expected, follows="").exists():
        raise Refusal(
            "version_conflict",
            f"{current.created_by} saved version {current.number} of {agent} in the meantime.",
            current_version=current.number,
        )


def require_within_team(
    actor: Actor, agent: Agent, before: Spec, after: Spec, revisions: Sequence[Revision]
) -> None:
    """Refuse a team what only an admin gives an agent: labels, and text that is not for sharing."""
    if may(actor, Action.EDIT_AGENTS):
        return
    if (before.model_policy, before.policy_profile) != (after.model_policy, after.policy_profile):
        raise Refusal("role_missing", "Labels decide who may author, so only an admin sets them.")
    others = actor.tenant.skills.exclude(owner=agent.owner_id)
    if agent.current_id is None and others.filter(name=slug(agent.name)).exists():
        raise Refusal(
            "name_taken",
            f"A skill outside this team is called {slug(agent.name)}, and an agent of that name "
            "would share its cases. Choose another name.",
        )
    includes.require_shareable(agent, before, revisions)


def write_edits(actor: Actor, edits: Sequence[Edit]) -> dict[str, AgentVersion]:
    """Write each edit, and a version of each includer whose list it changes. Return all, by name.

    Every version is written here, in the transaction that prepared the edits. The actor needs no
    permission on includers, and one that cannot take the change holds nothing up.
    """
    if not edits:
        return {}
    edited = {edit.agent.name: edit for edit in edits}
    outcomes = includes.foresee(actor.tenant, {name: edit.spec for name, edit in edited.items()})
    versions, behind = {}, {}
    for name, outcome in outcomes.items():
        if outcome.problem and outcome.refused:
            raise outcome.problem
        if outcome.problem and outcome.cause:
            behind[name] = {"included": outcome.cause, "code": outcome.problem.code}
        if name in edited or outcome.inherits_anew:
            versions[name] = _next_version(actor, outcome, edited.get(name))
    AgentVersion.objects.bulk_create(versions.values())
    specs = {version.id: outcomes[name].after for name, version in versions.items()}
    insert_rows(EnabledSkill, _enabled_rows(actor.tenant, specs))
    newest = AgentVersion.objects.filter(agent=OuterRef("pk")).order_by("-number")
    actor.tenant.agents.filter(name__in=versions).update(current=newest.values("pk")[:1])
    written = {
        name: {"version": each.number} | ({"included": each.follows} if each.follows else {})
        for name, each in versions.items()
    }
    audit.record_each(actor, "agent.version_written", written)
    audit.record_each(actor, "agent.fell_behind", behind)
    return versions


def remarks(version: AgentVersion, asked: Sequence[str]) -> list[str]:
    """Return notes for a version's writer, on its canaries and on agents that are now behind."""
    outcomes = includes.foresee(version.agent.tenant, {version.agent.name: Spec.of(version)})
    behind = [each.warning for each in outcomes.values() if each.problem]
    if len(behind) > MOST_REMARKS:
        behind[MOST_REMARKS:] = [f"Nor can {len(behind) - MOST_REMARKS:,} more agents."]
    return canary_rules.remarks(version, asked) + behind


def end_canary(
    actor: Actor, agent: Agent, canary: Canary, status: Canary.Status, *, leaving: Reference
) -> None:
    """Write the next version, with `leaving` for the canary's skill. Call with the agent locked.

    The other skills are not checked again, so that no fault of theirs keeps a canary going.
    """
    canary_rules.end(actor, canary, status)
    write_edits(actor, [Edit(agent, Spec.of(agent.version).with_reference(leaving))])


@transaction.atomic
def enable_skill(
    *, actor: Actor, agent: Agent, reference: str, confirm: Confirm = unasked
) -> AgentVersion:
    """Add one reference to the end of the agent's list."""
    current = lock_agent(actor.tenant, agent.name).version
    confirm()
    return set_agent(actor=actor, name=agent.name, skills=[*current.own_references(), reference])


def find_agent(tenant: Tenant, name: str) -> Agent:
    agents = tenant.agents.select_related("current")
    agent = agents.filter(name=name).first() if is_name(name) else None
    if agent is None:
        raise no_such_agent(name)
    return agent


def no_such_agent(name: str) -> Refusal:
    return Refusal("not_found", f"There is no agent {name[:80]!r}. An admin can make one.")


def lock_agent(tenant: Tenant, name: str, owner_id: UUID | None = None) -> Agent:
    return lock_agents(tenant, [name], owner_id)[name]


def lock_agents(tenant: Tenant, names: Collection[str], owner_id: UUID | None) -> dict[str, Agent]:
    """Lock the agents, making any that is new for that owner.

    An edit can reach any of the tenant's agents through includes, so its edits take turns.
    """
    take_turn(tenant.id)
    known = tenant.agents.filter(name__in=names).select_for_update(no_key=True)
    agents = {agent.name: agent for agent in known.prefetch_related("current")}
    new = [Agent(tenant=tenant, name=n, owner_id=owner_id) for n in names if n not in agents]
    return agents | {agent.name: agent for agent in Agent.objects.bulk_create(new)}


def _next_version(actor: Actor, outcome: Outcome, edit: Edit | None) -> AgentVersion:
    """Return the unsaved version. An includer's canary is on a skill of its own, so it goes on."""
    agent = edit.agent if edit else outcome.agent
    assert agent is not None
    version = AgentVersion(
        agent=agent,
        number=agent.version.number + 1 if agent.current else 1,
        include=list(outcome.after.include),
        follows="" if edit else outcome.cause or outcome.after.include[0],
        created_by=actor.name,
        **outcome.after.settings,
    )
    if edit:
        version.canary = edit.canary
    else:
        version.canary_id = agent.version.canary_id
    agent.current = version
    return version


def _enabled_rows(tenant: Tenant, specs: Mapping[UUID, Spec]) -> Iterator[dict[str, object]]:
    """Return the rows of each version's flattened list, whether or not its references resolve."""
    references = {each for spec in specs.values() for each in spec.enabled}
    skills = tenant.skills.filter(name__in={each.name for each in references})
    skill_ids = dict(skills.values_list("name", "id"))
    pins = {each for each in references if each.number}
    revisions = Revision.objects.filter(
        skill__in={skill_ids[each.name] for each in pins}, number__in={each.number for each in pins}
    )
    pinned = {row[:2]: row[2] for row in revisions.values_list("skill__name", "number", "id")}
    for version_id, spec in specs.items():
        for position, each in enumerate(spec.enabled):
            yield {
                "version": version_id,
                "position": position,
                "skill": skill_ids[each.name],
                "revision": pinned[each.name, each.number] if each.number else None,
                "listed_by": spec.inherited.get(each, ""),
            }


def _label(what: str, given: str | None, previous: str) -> str:
    return previous if given is None else require_label(what, given, most=MAX_LABEL)
