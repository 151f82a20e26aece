"""What an agent version says, apart from who wrote it, and how two differ."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from difflib import SequenceMatcher
from typing import Any, Literal, Self

from skills.agents.budgets import Budgets
from skills.agents.models import AgentVersion, EnabledSkill
from skills.agents.versions import DEFAULT_LABEL
from skills.references import Reference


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
    was, now = _by_name(old), _by_name(new)
    for name, reference in now.items():
        if name not in was:
            yield Difference("added", str(reference))
        elif was[name] != reference:
            yield Difference("pinned", name, was[name].number, reference.number)
    yield from (Difference("removed", str(was[name])) for name in was if name not in now)
    for name in _moved(old, new):
        yield Difference("moved", name, list(was).index(name) + 1, list(now).index(name) + 1)
    for name, value in new.settings.items():
        if old.settings[name] != value:
            yield Difference("set", name, old.settings[name], value)


def _by_name(spec: Spec) -> dict[str, Reference]:
    return {reference.name: reference for reference in spec.skills}


def _moved(old: Spec, new: Spec) -> list[str]:
    """Those that changed places. The skills that only made room for them are not named."""
    was, now = _by_name(old), _by_name(new)
    before, after = [name for name in was if name in now], [name for name in now if name in was]
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    stayed = {name for block in blocks for name in before[block.a : block.a + block.size]}
    return [name for name in after if name not in stayed]
