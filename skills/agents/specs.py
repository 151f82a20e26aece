"""What an agent's version says, apart from its rows, and how two versions differ."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import asdict, dataclass, field, replace
from difflib import SequenceMatcher
from functools import cache
from typing import Any, Literal, Self
from uuid import UUID

from core.refusals import Refusal, require_name
from skills.agents.catalog import Budgets
from skills.agents.models import Agent, AgentVersion, EnabledSkill
from skills.references import Reference

DEFAULT_LABEL = "default"
MAX_LABEL = 100
MAX_ENABLED = 1000
MAX_INCLUDES = 50


@dataclass(frozen=True, slots=True)
class Spec:
    skills: tuple[Reference, ...] = ()
    """The references that the agent lists itself."""
    model_policy: str = DEFAULT_LABEL
    policy_profile: str = DEFAULT_LABEL
    budgets: Budgets = field(default_factory=Budgets)
    include: tuple[str, ...] = ()
    inherited: Mapping[Reference, str] = field(default_factory=dict, compare=False)
    """What its includes give it, in order, each with the name of the agent that lists it."""

    @classmethod
    def of(cls, version: AgentVersion) -> Self:
        return cls.of_each([version])[0]

    @classmethod
    def by_name(cls, agents: Iterable[Agent]) -> dict[str, Self]:
        """Return the current spec of each agent that has a version."""
        versions = {agent.name: agent.current for agent in agents if agent.current}
        return dict(zip(versions, cls.of_each([*versions.values()]), strict=True))

    @classmethod
    def of_each(cls, versions: Sequence[AgentVersion]) -> list[Self]:
        own: dict[UUID, list[Reference]] = defaultdict(list)
        inherited: dict[UUID, dict[Reference, str]] = defaultdict(dict)
        reference = cache(Reference)
        rows = EnabledSkill.objects.filter(version__in=versions).values_list(
            "version", "skill__name", "revision__number", "listed_by"
        )
        for key, name, number, listed_by in rows:
            if listed_by:
                inherited[key][reference(name, number)] = listed_by
            else:
                own[key].append(reference(name, number))
        return [
            cls(
                tuple(own[each.id]),
                each.model_policy,
                each.policy_profile,
                each.budgets,
                tuple(each.include),
                inherited[each.id],
            )
            for each in versions
        ]

    @property
    def enabled(self) -> tuple[Reference, ...]:
        """Every reference that its sessions get, in the catalog's order."""
        own = {each.name for each in self.skills}
        return (*self.skills, *(each for each in self.inherited if each.name not in own))

    @property
    def flattened(self) -> Self:
        """This spec as it would be if the agent listed every inherited skill itself."""
        return replace(self, skills=self.enabled, inherited={})

    @property
    def settings(self) -> dict[str, Any]:
        """The labels and budgets, by the names of their fields in a version."""
        labels = {"model_policy": self.model_policy, "policy_profile": self.policy_profile}
        return labels | asdict(self.budgets)

    def with_reference(self, new: Reference) -> Self:
        """Return this spec with `new` in place of its own reference to the same skill."""
        return replace(self, skills=tuple(new if s.name == new.name else s for s in self.skills))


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


def parse_include(names: Sequence[str]) -> tuple[str, ...]:
    if len(names) > MAX_INCLUDES:
        raise Refusal("invalid_request", f"An agent can include at most {MAX_INCLUDES} others.")
    for name in names:
        require_name("An included agent's name", name)
        if names.count(name) > 1:
            raise Refusal("invalid_request", f"{name} is included twice. Include each agent once.")
    return tuple(names)


@dataclass(frozen=True, slots=True)
class Difference:
    kind: Literal["added", "removed", "pinned", "moved", "set"]
    subject: str
    before: object = None
    after: object = None


def differences(old: Spec, new: Spec) -> Iterator[Difference]:
    """Yield what an edit changed. To see inherited skills too, compare the flattened specs."""
    was, now = ({each.name: each for each in spec.skills} for spec in (old, new))
    for name, reference in now.items():
        if name not in was:
            yield Difference("added", str(reference))
        elif was[name] != reference:
            yield Difference("pinned", name, was[name].number, reference.number)
    yield from (Difference("removed", str(was[name])) for name in was if name not in now)
    for name in _moved(was, now):
        yield Difference("moved", name, list(was).index(name) + 1, list(now).index(name) + 1)
    if old.include != new.include:
        before, after = (", ".join(spec.include) or "no agent" for spec in (old, new))
        yield Difference("set", "include", before, after)
    settings = old.settings
    for name, value in new.settings.items():
        if settings[name] != value:
            yield Difference("set", name, settings[name], value)


def _moved(was: Mapping[str, Reference], now: Mapping[str, Reference]) -> list[str]:
    """Return the skills that changed places, without those that only made room for them."""
    before, after = [name for name in was if name in now], [name for name in now if name in was]
    if before == after:
        return []
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    stayed = {name for block in blocks for name in before[block.a : block.a + block.size]}
    return [name for name in after if name not in stayed]
