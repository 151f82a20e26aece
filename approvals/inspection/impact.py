"""What approving a proposal would do to the agents that use its skill."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from django.db.models import F

from approvals.inspection.changes import Change
from approvals.models import Operation, Proposal
from skills.agents.budgets import Budgets
from skills.agents.catalog import Entry, fit
from skills.agents.models import AgentVersion, EnabledSkill
from skills.models import Revision, Source
from skills.package import SKILL_MD
from skills.revisions import prepare


@dataclass(frozen=True, slots=True)
class Tokens:
    entry: int
    body: int
    files: dict[str, int]

    @classmethod
    def of(cls, revision: Revision | None) -> Self:
        if revision is None:
            return cls(0, 0, {})
        files = {f["path"]: f["tokens"] or 0 for f in revision.files if f["path"] != SKILL_MD}
        return cls(revision.entry_tokens, revision.body_tokens, files)


@dataclass(frozen=True, slots=True)
class Effect:
    """On one agent."""

    agent: str
    pinned_to: int | None = None
    problems: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Impact:
    before: Tokens
    after: Tokens
    floating: list[Effect]
    pinned: list[Effect]

    @property
    def token_changes(self) -> list[tuple[str, int, int]]:
        before, after = self.before, self.after
        parts = [
            ("catalog entry", before.entry, after.entry),
            ("body", before.body, after.body),
            ("other files", sum(before.files.values()), sum(after.files.values())),
        ]
        return [(part, was, now) for part, was, now in parts if was or now]


def count_change(change: Change) -> Tokens:
    """Counted when proposed and kept, so that showing a proposal needs no tokenizer."""
    if change.package is None:
        return Tokens.of(change.fallback)
    return Tokens.of(prepare(change.package, Source.AGENT).revision)


def impact_of(proposal: Proposal) -> Impact:
    """For a pending proposal, against each agent's current version."""
    before, after = Tokens.of(proposal.base), Tokens(**proposal.draft.tokens)
    impact = Impact(before, after, [], [])
    for version, enabled in _users(proposal).items():
        name = version.agent.name
        own = next(item for item in enabled if item.skill.name == proposal.name)
        if own.revision:
            impact.pinned.append(Effect(name, pinned_to=own.revision.number))
        elif proposal.operation == Operation.ARCHIVE and proposal.fallback_id is None:
            problem = "Its new sessions would fail to open, since no live revision would be left."
            impact.floating.append(Effect(name, problems=[problem]))
        else:
            problems = _misfits(proposal.name, enabled, version.budgets, before, after)
            impact.floating.append(Effect(name, problems=list(problems)))
    return impact


def _users(proposal: Proposal) -> dict[AgentVersion, list[EnabledSkill]]:
    """The current versions that enable the skill, each with all that it enables."""
    using = EnabledSkill.objects.filter(
        skill__tenant=proposal.tenant_id,
        skill__name=proposal.name,
        version__agent__current=F("version"),
    )
    heavy = ("body", "manifest", "files")
    enabled = (
        EnabledSkill.objects.filter(version__in=using.values("version"))
        .select_related("version__agent", "skill__live", "revision")
        .defer(*(f"{side}__{field}" for side in ("skill__live", "revision") for field in heavy))
        .order_by("version__agent__name", "position")
    )
    versions = defaultdict(list)
    for item in enabled:
        versions[item.version].append(item)
    return versions


def _misfits(
    name: str, enabled: list[EnabledSkill], budgets: Budgets, before: Tokens, after: Tokens
) -> Iterator[str]:
    revisions = {item.skill.name: item.revision or item.skill.live for item in enabled}
    entries = [
        Entry(key, "", value.entry_tokens if value else 0) for key, value in revisions.items()
    ]
    changed = [replace(e, tokens=after.entry) if e.name == name else e for e in entries]
    was, now = ([entry.name for entry in fit(side, budgets).kept] for side in (entries, changed))
    if dropped := was[len(now) :]:
        yield f"Its catalog would no longer fit {', '.join(dropped)}."
    elif name not in now:
        yield f"Its catalog has no room for {name}, so its sessions would not see the change."

    budget = budgets.load_tokens
    limit = f"its load budget of {budget:,} tokens"
    if after.body > budget:
        yield f"The body would not fit {limit}, and could not be loaded."
        return
    for path, tokens in after.files.items():
        had_room = path not in before.files or before.body + before.files[path] <= budget
        if had_room and after.body + tokens > budget:
            yield f"{path} would not fit beside the body in {limit}."
    crowded = [
        other
        for other in now
        if other != name
        and (revision := revisions[other])
        and before.body + revision.body_tokens <= budget < after.body + revision.body_tokens
    ]
    if crowded and budgets.load_skills > 1:
        yield f"It would no longer fit beside {' or '.join(crowded)} in {limit}."
