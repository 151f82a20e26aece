"""A proposal's flags: those kept with it, and those that depend on the present."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import Tenant
from approvals.inspection.changes import Change
from approvals.inspection.flags.checks import content_flags
from approvals.inspection.flags.kinds import Flag, Kind
from approvals.inspection.flags.similar import named, similar_skills
from approvals.models import Proposal
from skills.models import Revision
from skills.sessions.models import Load, Session


def raise_flags(tenant: Tenant, change: Change, session: Session | None = None) -> list[Flag]:
    """What is kept with a proposal."""
    flags = content_flags(change.diffs, is_archive=change.package is None)
    if change.skill:
        flags += _not_loaded(session, change.skill.name) if session else ()
    elif package := change.package:
        flags += similar_skills(tenant, package.name, package.description)
    return flags


def flags_of(proposal: Proposal) -> dict[Kind, list[Flag]]:
    """Everything to show now, by kind and in order."""
    flags = flags_of_each([proposal])[proposal.id]
    return {kind: list(found) for kind, found in groupby(flags, attrgetter("kind"))}


def flags_of_each(proposals: Sequence[Proposal]) -> dict[UUID, list[Flag]]:
    """In the order of their kinds, and in two queries however many there are."""
    kept = [
        (proposal.id, Flag(**{**flag, "kind": Kind(flag["kind"])}))
        for proposal in proposals
        if hasattr(proposal, "draft")
        for flag in proposal.draft.flags
    ]
    flags = _quarantined_reads(proposals)
    for (key, _), flag in zip(kept, named([flag for _, flag in kept]), strict=True):
        flags[key].append(flag)
    order = list(Kind).index
    return {each.id: sorted(flags[each.id], key=lambda f: order(f.kind)) for each in proposals}


def kinds_of(proposals: Sequence[Proposal]) -> dict[UUID, list[Kind]]:
    """For a list, in one query. Each proposal's session should be fetched with it."""
    reads = _quarantined_reads(proposals)
    return {
        proposal.id: [Kind.QUARANTINED] * bool(reads[proposal.id])
        + [kind for kind in Kind if kind in proposal.flags]
        for proposal in proposals
    }


def flagged(proposals: QuerySet[Proposal]) -> QuerySet[Proposal]:
    reads = Load.objects.filter(revision__status=Revision.Status.QUARANTINED)
    return proposals.filter(
        ~Q(flags=[])
        | Exists(reads.filter(session=OuterRef("session")))
        | Exists(reads.filter(session=OuterRef("session__parent")))
    )


def _not_loaded(session: Session, name: str) -> Iterator[Flag]:
    if session.parent_id and not Load.objects.filter(session=session.parent_id, name=name).exists():
        note = f"The run under review never loaded {name}. The lesson may belong elsewhere."
        yield Flag(Kind.NOT_LOADED, note)


def _quarantined_reads(proposals: Sequence[Proposal]) -> dict[UUID, list[Flag]]:
    readers = defaultdict(list)
    for proposal in proposals:
        if proposal.session is None:
            continue
        readers[proposal.session_id].append((proposal.id, "the proposing session"))
        if proposal.session.parent_id:
            readers[proposal.session.parent_id].append((proposal.id, "the run under review"))
    reads = Load.objects.filter(session__in=readers, revision__status=Revision.Status.QUARANTINED)
    flags = defaultdict(list)
    for session, name, number in reads.values_list(
        "session", "name", "revision__number"
    ).distinct():
        for proposal_id, reader in readers[session]:
            note = f"was read at revision {number} by {reader}. That revision is now quarantined."
            flags[proposal_id].append(Flag(Kind.QUARANTINED, note, skill=name))
    return flags
