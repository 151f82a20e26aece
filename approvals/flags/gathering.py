"""A proposal's flags: those kept with it, and those that depend on the present.

Stored flags are only added to, and only while the proposal waits. So the list, its filter and the
page agree, and a closed proposal shows what its decider saw.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import asdict, replace
from heapq import nlargest
from itertools import groupby
from operator import attrgetter
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from accounts.models import Tenant
from approvals.diffs import Change, withhold_credentials
from approvals.flags.checks import content_flags
from approvals.flags.scanning import EXCERPT, Flag, Kind
from approvals.models import Operation, Proposal, ProposalText, with_diffs
from skills.models import Revision, Skill
from skills.sessions.models import Load, Session

SHOWN = 5
MOST_ALIKE = 20
_ALIKE_NAMES = 88
_ALIKE_DESCRIPTIONS = 72


def raise_flags(tenant: Tenant, change: Change, session: Session | None = None) -> list[Flag]:
    """Return the flags that are stored with a proposal."""
    flags = content_flags(change.diffs, is_archive=change.package is None)
    if change.skill:
        flags += _not_loaded(session, change.skill.name) if session else ()
    elif package := change.package:
        flags += _similar_skills(tenant, package.name, package.description)
    return flags


def flags_of(proposal: Proposal) -> dict[Kind, list[Flag]]:
    """Return a proposal's present flags, grouped by kind in the order that they are shown."""
    flags = flags_of_each([proposal])[proposal.id]
    return {kind: list(found) for kind, found in groupby(flags, attrgetter("kind"))}


def flags_of_each(proposals: Sequence[Proposal]) -> dict[UUID, list[Flag]]:
    """Return each proposal's flags in the order of their kinds, in a few queries however many."""
    raised = (each for each in proposals if hasattr(each, "text") and each.text.flags)
    kept = [(each.id, flag) for each in with_diffs(raised) for flag in _stored_flags(each)]
    flags = _quarantined_reads(proposals)
    for (key, _), flag in zip(kept, _named([flag for _, flag in kept]), strict=True):
        flags[key].append(flag)
    order = list(Kind).index
    return {each.id: sorted(flags[each.id], key=lambda f: order(f.kind)) for each in proposals}


def kinds_of(proposals: Sequence[Proposal]) -> dict[UUID, list[Kind]]:
    """Return each proposal's kinds of flag, in one query if their sessions were fetched."""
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


def likeness(name: str, description: str, other_name: str, other_description: str) -> float:
    """Return a score of up to 100, which is 0 unless the two are alike enough to flag."""
    if f"{name}-".startswith(f"{other_name}-") or other_name.startswith(f"{name}-"):
        return 100
    words, other_words = name.replace("-", " "), other_name.replace("-", " ")
    return max(
        fuzz.token_sort_ratio(words, other_words, score_cutoff=_ALIKE_NAMES),
        fuzz.token_sort_ratio(
            description,
            other_description,
            processor=default_process,
            score_cutoff=_ALIKE_DESCRIPTIONS,
        ),
    )


def flag_similar_proposals(proposal: Proposal, later: Container[UUID] = ()) -> None:
    """Flag a create that was just queued and those like it that wait, each with the other.

    The `later` ones will have their own turn. No transaction is begun unless some are alike.
    """
    if proposal.operation != Operation.CREATE:
        return
    alike = _waiting_like(proposal.tenant, proposal.name, proposal.text.description)
    if earlier := [pk for pk in alike if pk not in later][-MOST_ALIKE:]:
        with transaction.atomic(savepoint=False):
            locked = {each.pk: each for each in _locked([*earlier, proposal.pk])}
            if not locked.pop(proposal.pk, None):
                return
            for other in locked.values():
                _add(proposal, _proposed(other))
                _add(other, _proposed(proposal))


def flag_proposals_like(skill: Skill) -> None:
    """Flag the creates that wait, and are like a skill that a person has just added."""
    name, description = skill.name, skill.live_description
    if skill.live_id and (alike := _waiting_like(skill.tenant, name, description)):
        with transaction.atomic(savepoint=False):
            for other in _locked(alike):
                _add(other, _exists(name, description))


def _named(flags: list[Flag]) -> list[Flag]:
    """Return the flags with the names and words of the proposals that they point at."""
    others = Proposal.objects.filter(pk__in=[f.proposal_id for f in flags if f.proposal_id])
    words = {
        str(pk): (name, text[:EXCERPT]) if text else ("An erased skill", "")
        for pk, name, text in others.values_list("id", "name", "text__description")
    }
    return [
        replace(flag, skill=found[0], excerpt=found[1])
        if (found := words.get(flag.proposal_id))
        else flag
        for flag in flags
    ]


def _similar_skills(tenant: Tenant, name: str, description: str) -> list[Flag]:
    live = tenant.skills.filter(live__isnull=False).exclude(name=name)
    scored = [
        (score, other, text)
        for other, text in live.values_list("name", "live__description")
        if (score := likeness(name, description, other, text))
    ]
    return [_exists(other, text) for _, other, text in nlargest(SHOWN, scored)]


def _waiting_like(tenant: Tenant, name: str, description: str) -> list[UUID]:
    """Return the ids of the pending creates that are like this one, but have another name."""
    creates = tenant.proposals.pending().filter(operation=Operation.CREATE).exclude(name=name)
    return [
        pk
        for pk, other, text in creates.values_list("id", "name", "text__description")
        if likeness(name, description, other, text or "")
    ]


def _locked(ids: Sequence[UUID]) -> QuerySet[Proposal]:
    """Lock the pending proposals. Any that is locked already is being closed, so it is skipped."""
    waiting = Proposal.objects.pending().filter(pk__in=ids)
    return waiting.select_for_update(skip_locked=True, no_key=True)


def _add(proposal: Proposal, flag: Flag) -> None:
    """Add a flag of likeness. Other proposals' diffs stay unread, since an apply has thousands."""
    texts = ProposalText.objects.only("flags")
    text = proposal.text if "text" in proposal._state.fields_cache else texts.get(pk=proposal.pk)
    similar = [Flag(**kept) for kept in text.flags if kept["kind"] == Kind.SIMILAR]
    if len(similar) < 2 * SHOWN and not any(
        (each.proposal_id, each.skill) == (flag.proposal_id, flag.skill) for each in similar
    ):
        text.flags.append(asdict(flag))
        text.save(update_fields=["flags"])
        proposal.flags = sorted({*proposal.flags, flag.kind})
        proposal.save(update_fields=["flags"])


def _exists(name: str, description: str) -> Flag:
    return Flag(Kind.SIMILAR, "already exists.", excerpt=description[:EXCERPT], skill=name)


def _proposed(proposal: Proposal) -> Flag:
    return Flag(Kind.SIMILAR, "was also proposed.", proposal_id=str(proposal.id))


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


def _stored_flags(proposal: Proposal) -> list[Flag]:
    """Return the flags that were raised, without what they quote from a credentials file."""
    text = proposal.text
    secret = withhold_credentials(text.diff, lambda: text.before)[1]
    flags = [Flag(**{**flag, "kind": Kind(flag["kind"])}) for flag in text.flags]
    return [Flag(f.kind, "It holds credentials.", f.path) if f.path in secret else f for f in flags]
