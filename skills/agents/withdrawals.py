"""What an archive, a quarantine or a release would do to agents' new sessions."""

from collections.abc import Iterator
from dataclasses import dataclass

from skills.agents.catalog import is_oversized, plan_catalog
from skills.agents.models import Agent
from skills.agents.outlook import Outlook, outlooks
from skills.agents.specs import Spec
from skills.agents.usage import uses_of
from skills.models import Revision
from skills.revisions import fallback_for


@dataclass(frozen=True, slots=True)
class Effect:
    """An agent's revision of the skill before and after. With none, its sessions cannot open."""

    agent: Agent
    pinned: bool
    before: Revision | None
    after: Revision | None
    newly_dropped: list[str]
    oversized: bool

    @property
    def breaks(self) -> bool:
        return self.before is not None and self.after is None


def live_after(revision: Revision, status: Revision.Status) -> Revision | None:
    """The skill's live revision if this one had `status`."""
    other = fallback_for(revision)
    if status == Revision.Status.ACTIVE and (other is None or other.number < revision.number):
        return revision
    return other


def effects(revision: Revision, status: Revision.Status) -> list[Effect]:
    """One for each agent that enables the skill. Those that would fail to open come first."""
    found = _effects(revision, status)
    return sorted(found, key=lambda each: (not each.breaks, each.before == each.after))


def _effects(revision: Revision, status: Revision.Status) -> Iterator[Effect]:
    skill = revision.skill
    live = live_after(revision, status)
    uses = list(uses_of(skill))
    specs = Spec.of_each([use.version for use in uses])
    for use, now in zip(uses, outlooks(skill.tenant, specs), strict=True):
        before = now.slots[use.position].revision
        if use.revision is None:
            after = live
        elif use.revision == revision:
            after = None if status == Revision.Status.QUARANTINED else revision
        else:
            after = before
        yield Effect(
            agent=use.version.agent,
            pinned=use.revision is not None,
            before=before,
            after=after,
            newly_dropped=_newly_dropped(now, use.position, after),
            oversized=after is not None and is_oversized(after, now.budgets),
        )


def _newly_dropped(now: Outlook, position: int, replacement: Revision | None) -> list[str]:
    revisions = [slot.revision for slot in now.slots]
    revisions[position] = replacement
    plan = plan_catalog([revision for revision in revisions if revision], now.budgets)
    already = set(now.dropped)
    return [entry.name for entry in plan.dropped if entry.name not in already]
