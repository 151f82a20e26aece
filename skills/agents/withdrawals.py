"""What an archive, a quarantine or a release would do to agents' new sessions."""

from skills.agents.effects import Effect, Forecast
from skills.models import Revision
from skills.revisions import fallback_for


def live_after(revision: Revision, status: Revision.Status) -> Revision | None:
    """The skill's live revision if this one had `status`."""
    other = fallback_for(revision)
    if status == Revision.Status.ACTIVE and (other is None or other.number < revision.number):
        return revision
    return other


def effects(revision: Revision, status: Revision.Status) -> list[Effect]:
    """One for each agent that enables the skill. Those that would fail to open come first."""
    skill = revision.skill
    exact = {revision.number: None if status == Revision.Status.QUARANTINED else revision}
    found = Forecast(skill.tenant).change(skill.name, live_after(revision, status), exact)
    return sorted(found, key=lambda each: (not each.breaks, each.before == each.after))
