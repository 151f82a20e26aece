"""How much of a diff its proposer gets back. It quotes revisions, and is no way round a load."""

from django.db.models import TextChoices

from accounts.actors import Actor
from accounts.permissions import Action, may
from approvals.models import Operation, Proposal
from skills.models import Revision
from skills.sessions.models import Pin
from skills.syncs.models import Served


class Withheld(TextChoices):
    QUARANTINED = "quarantined"
    NOT_IN_CATALOG = "not_in_catalog"


def diff_for(actor: Actor, proposal: Proposal) -> tuple[str, Withheld | None]:
    """The diff, or what is left of it and why. Those who oversee proposals get all of it."""
    if may(actor, Action.READ_PROPOSALS) or may(actor, Action.DECIDE) or not proposal.diff:
        return proposal.diff, None
    if holds_quarantined(proposal):
        return "", Withheld.QUARANTINED
    quoted = _quoted(proposal)
    if session := proposal.session:
        # A review's own catalog is wider than the runtime's, and not the runtime's to load from.
        session = session.parent or session
        pins = Pin.objects.filter(catalog=session.catalog_id, revision__in=quoted)
        if (0 if session.erased_at else pins.count()) < len(quoted):
            return _own_lines(proposal), Withheld.NOT_IN_CATALOG
    elif actor.is_workstation:
        # Its token lies within a coding agent's reach, and a sync is its load.
        served = Served.objects.filter(service=actor.service_id)
        if not all(served.filter(revision=each).exists() for each in quoted):
            return "", Withheld.NOT_IN_CATALOG
    return proposal.diff, None


def holds_quarantined(proposal: Proposal) -> bool:
    """Whether its diff quotes, or would make, content that is now quarantined."""
    hashes = [proposal.content_sha256, *(each.content_sha256 for each in _quoted(proposal))]
    return Revision.objects.filter(
        skill__tenant=proposal.tenant_id,
        skill__name=proposal.name,
        status=Revision.Status.QUARANTINED,
        content_sha256__in=hashes,
    ).exists()


def _quoted(proposal: Proposal) -> list[Revision]:
    return [revision for revision in (proposal.base, proposal.fallback) if revision]


def _own_lines(proposal: Proposal) -> str:
    """The added lines, where the proposer sent each of them whole."""
    if proposal.operation == Operation.ARCHIVE or proposal.author or proposal.draft.replacements:
        return ""
    return "".join(f"{line}\n" for line in proposal.diff.split("\n") if line.startswith("+"))
