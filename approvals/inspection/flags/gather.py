"""A proposal's flags: those frozen with it, and those that depend on the present."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from approvals.inspection.changes import Change
from approvals.inspection.flags import content
from approvals.inspection.flags.kinds import Flag, Kind
from approvals.inspection.flags.similar import similar_skills
from approvals.models import Operation, Proposal
from skills.models import Revision
from skills.sessions.models import Load, Session

MOST_OF_A_KIND = 20

logger = logging.getLogger(__name__)


def raise_flags(session: Session, change: Change) -> list[Flag]:
    """What is kept with a proposal. A check that breaks or runs out of time becomes a flag."""
    scan = content.Scan(change.diffs)
    flags = []
    for check in content.CHECKS:
        # An archive is a deletion by definition.
        if change.package or check is not content.deletions:
            flags += _guarded(check.__name__, partial(check, scan))
    if change.skill:
        flags += _not_loaded(session, change.skill.name)
    elif package := change.package:
        similar = partial(similar_skills, session.tenant, package.name, package.description)
        # Nothing of another proposal is kept, since erasing that one would leave it behind here.
        unnamed = Flag(Kind.SIMILAR, "A similar skill was waiting when this was proposed.")
        found = _guarded("similar skills", similar)
        flags += dict.fromkeys(unnamed if flag.proposal_id else flag for flag in found)
    return flags


def flags_of(proposal: Proposal) -> dict[Kind, list[Flag]]:
    """Everything to show now, by kind and in order."""
    flags = []
    if hasattr(proposal, "draft"):
        flags = [Flag(**{**flag, "kind": Kind(flag["kind"])}) for flag in proposal.draft.flags]
        if proposal.operation == Operation.CREATE and proposal.status == Proposal.Status.PENDING:
            flags = [flag for flag in flags if flag.kind != Kind.SIMILAR]
            flags += similar_skills(proposal.tenant, proposal.name, proposal.draft.description)
    flags += _quarantined_reads([proposal])[proposal.id]
    return {kind: found for kind in Kind if (found := [f for f in flags if f.kind == kind])}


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


def _guarded(name: str, check: Callable[[], Iterable[Flag]]) -> list[Flag]:
    lines: dict[object, Flag] = {}
    try:
        for flag in check():
            if len(lines) == MOST_OF_A_KIND:
                return [*lines.values(), Flag(flag.kind, "There are more. Read the whole diff.")]
            about = flag.note if flag.kind == Kind.ADDRESS else flag.skill
            lines.setdefault((flag.kind, flag.path, flag.line, about), flag)
    except Exception as error:
        # No traceback, since its message could quote the proposal.
        logger.warning("The check for %s ended with %s.", name, type(error).__name__)
        note = f"The check for {name.replace('_', ' ')} did not finish. Look for them yourself."
        return [*lines.values(), Flag(Kind.UNCHECKED, note)]
    return list(lines.values())


def _not_loaded(session: Session, name: str) -> Iterator[Flag]:
    if session.parent_id and not Load.objects.filter(session=session.parent_id, name=name).exists():
        note = f"The run under review never loaded {name}. The lesson may belong elsewhere."
        yield Flag(Kind.NOT_LOADED, note)


def _quarantined_reads(proposals: Sequence[Proposal]) -> dict[UUID, list[Flag]]:
    readers = defaultdict(list)
    for proposal in proposals:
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
