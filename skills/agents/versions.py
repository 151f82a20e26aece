"""Agent versions: what one says, how two differ, and writing the next."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Sized
from dataclasses import asdict, dataclass, field, replace
from difflib import SequenceMatcher
from typing import Any, Literal, Self
from uuid import UUID

from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import Action, require
from core.refusals import Confirm, Refusal, is_name, require_label, require_name, unasked
from skills.agents import canary_rules
from skills.agents.catalog import Budgets, is_oversized
from skills.agents.models import Agent, AgentVersion, Canary, EnabledSkill
from skills.models import Revision
from skills.references import Reference, resolve

DEFAULT_LABEL = "default"
MAX_LABEL = 100
MAX_ENABLED = 1000


@transaction.atomic
def set_agent(
    *,
    actor: Actor,
    name: str,
    skills: Sequence[str] | None = None,
    model_policy: str | None = None,
    policy_profile: str | None = None,
    budgets: Mapping[str, int] | None = None,
    expected_version: int | None = None,
    canary: canary_rules.Split | None = None,
) -> AgentVersion:
    """Write the next version, making the agent if it is new. What is not stated carries over.

    `expected_version` is the version that the actor was looking at (0 for none). If another has
    been written since, nothing is. `canary` starts one. Show `canary_rules.remarks` too.
    """
    require(actor, Action.EDIT_AGENTS)
    agent = lock_agent(actor.tenant, require_name("An agent's name", name))
    previous = agent.current or AgentVersion(
        number=0, model_policy=DEFAULT_LABEL, policy_profile=DEFAULT_LABEL, **asdict(Budgets())
    )
    if expected_version is not None and expected_version != previous.number:
        raise Refusal(
            "version_conflict",
            f"{previous.created_by} saved version {previous.number} of {name} in the meantime.",
            current_version=previous.number,
        )
    limits = replace(previous.budgets, **(budgets or {}))
    references = parse_references(previous.references() if skills is None else skills)
    references = canary_rules.with_pins_kept(agent, references)
    revisions = resolve(actor.tenant, references)
    running = canary_rules.carried_over(actor, agent, revisions)
    if canary:
        running = canary_rules.begin(actor, agent, canary, references, revisions)
    require_loadable([*revisions, running.candidate] if running else revisions, limits)
    baseline = running and running.baseline
    pins = {
        revision.skill_id: revision.id if reference.number or revision == baseline else None
        for reference, revision in zip(references, revisions, strict=True)
    }
    version = AgentVersion(
        number=previous.number + 1,
        model_policy=_label("The model policy", model_policy, previous.model_policy),
        policy_profile=_label("The policy profile", policy_profile, previous.policy_profile),
        canary=running,
        **asdict(limits),
    )
    return _write(actor, agent, version, pins)


def end_canary(
    actor: Actor, agent: Agent, canary: Canary, status: Canary.Status, *, pin: UUID | None
) -> None:
    """Write the next version, in which only the canary's skill may differ. Call with it locked.

    The other skills are not checked again, so that no fault of theirs keeps a canary going.
    """
    canary_rules.end(actor, canary, status)
    previous = agent.version
    pins = dict(previous.enabled.values_list("skill", "revision")) | {canary.skill_id: pin}
    version = AgentVersion(
        number=previous.number + 1,
        model_policy=previous.model_policy,
        policy_profile=previous.policy_profile,
        **asdict(previous.budgets),
    )
    _write(actor, agent, version, pins)


@transaction.atomic
def enable_skill(
    *, actor: Actor, agent: Agent, reference: str, confirm: Confirm = unasked
) -> AgentVersion:
    """Add one reference to the end of the agent's list."""
    current = lock_agent(actor.tenant, agent.name).version
    confirm()
    return set_agent(actor=actor, name=agent.name, skills=[*current.references(), reference])


def find_agent(tenant: Tenant, name: str) -> Agent:
    agents = tenant.agents.select_related("current")
    agent = agents.filter(name=name).first() if is_name(name) else None
    if agent is None:
        raise no_such_agent(name)
    return agent


def no_such_agent(name: str) -> Refusal:
    return Refusal("not_found", f"There is no agent {name[:80]!r}. An admin can make one.")


def lock_agent(tenant: Tenant, name: str) -> Agent:
    agent, _ = Agent.objects.get_or_create(tenant=tenant, name=name)
    return Agent.objects.select_for_update(no_key=True).get(pk=agent.pk)


def require_few_enough(skills: Sized) -> None:
    if len(skills) > MAX_ENABLED:
        raise Refusal("invalid_request", f"An agent can enable at most {MAX_ENABLED:,} skills.")


def parse_references(skills: Sequence[str]) -> list[Reference]:
    require_few_enough(skills)
    references = [Reference.parse(text) for text in skills]
    for name, times in Counter(reference.name for reference in references).items():
        if times > 1:
            raise Refusal("invalid_request", f"{name} is listed twice. Enable each skill once.")
    return references


def require_loadable(revisions: Sequence[Revision], budgets: Budgets) -> None:
    if oversized := [revision for revision in revisions if is_oversized(revision, budgets)]:
        bodies = ", ".join(f"{each} ({each.body_tokens:,} tokens)" for each in oversized)
        raise Refusal(
            "load_budget",
            f"The body of {bodies} could never fit this agent's load budget of "
            f"{budgets.load_tokens:,}. Raise that budget, or leave out what does not fit.",
        )


@dataclass(frozen=True, slots=True)
class Spec:
    skills: tuple[Reference, ...] = ()
    model_policy: str = DEFAULT_LABEL
    policy_profile: str = DEFAULT_LABEL
    budgets: Budgets = field(default_factory=Budgets)

    @classmethod
    def of(cls, version: AgentVersion) -> Self:
        return cls.of_each([version])[0]

    @classmethod
    def of_each(cls, versions: Sequence[AgentVersion]) -> list[Self]:
        skills: dict[object, list[Reference]] = {version.id: [] for version in versions}
        enabled = EnabledSkill.objects.filter(version__in=versions)
        for key, name, number in enabled.values_list("version", "skill__name", "revision__number"):
            skills[key].append(Reference(name, number))
        return [
            cls(tuple(skills[each.id]), each.model_policy, each.policy_profile, each.budgets)
            for each in versions
        ]

    @property
    def settings(self) -> dict[str, Any]:
        """The labels and budgets, by the names of their fields in a version."""
        labels = {"model_policy": self.model_policy, "policy_profile": self.policy_profile}
        return labels | asdict(self.budgets)


@dataclass(frozen=True, slots=True)
class Difference:
    kind: Literal["added", "removed", "pinned", "moved", "set"]
    subject: str
    before: object = None
    after: object = None


def differences(old: Spec, new: Spec) -> Iterator[Difference]:
    was, now = ({each.name: each for each in spec.skills} for spec in (old, new))
    for name, reference in now.items():
        if name not in was:
            yield Difference("added", str(reference))
        elif was[name] != reference:
            yield Difference("pinned", name, was[name].number, reference.number)
    yield from (Difference("removed", str(was[name])) for name in was if name not in now)
    for name in _moved(was, now):
        yield Difference("moved", name, list(was).index(name) + 1, list(now).index(name) + 1)
    for name, value in new.settings.items():
        if old.settings[name] != value:
            yield Difference("set", name, old.settings[name], value)


def _write(
    actor: Actor, agent: Agent, version: AgentVersion, pins: Mapping[UUID, UUID | None]
) -> AgentVersion:
    """Save a version as the current one.

    `pins` has each skill in order, with its pinned revision.
    """
    version.agent, version.created_by = agent, actor.name
    version.save(force_insert=True)
    EnabledSkill.objects.bulk_create(
        EnabledSkill(version=version, position=position, skill_id=skill, revision_id=revision)
        for position, (skill, revision) in enumerate(pins.items())
    )
    agent.current = version
    agent.save(update_fields=["current"])
    audit.record(actor, "agent.version_written", agent.name, version=version.number)
    return version


def _label(what: str, given: str | None, previous: str) -> str:
    return previous if given is None else require_label(what, given, most=MAX_LABEL)


def _moved(was: Mapping[str, Reference], now: Mapping[str, Reference]) -> list[str]:
    """Return the skills that changed places, without those that only made room for them."""
    before, after = [name for name in was if name in now], [name for name in now if name in was]
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    stayed = {name for block in blocks for name in before[block.a : block.a + block.size]}
    return [name for name in after if name not in stayed]
