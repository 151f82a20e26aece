"""From a change to a proposal in the queue. Every kind comes this way."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from accounts.actors import Actor
from accounts.tenants import lock_tenant
from approvals.diffs import Change
from approvals.flags.facts import examine_draft
from approvals.flags.gathering import flag_similar_proposals, raise_flags
from approvals.impact import Tokens
from approvals.models import Proposal, ProposalText
from approvals.proposals import queue
from approvals.proposals.arguments import canonical_sha256
from approvals.proposals.files import files_as_json
from core.refusals import Refusal
from skills.drafts import as_revision, draft_on, make_draft
from skills.models import Draft, Skill
from skills.revisions import lock_skills


@dataclass(frozen=True, slots=True)
class Preview:
    """A proposal with its text and its draft, all unsaved."""

    proposal: Proposal
    change: Change
    counted: Draft | None
    """The whole package, ready to be written. None for an archive."""


def compose(proposal: Proposal, change: Change, counted: Draft | None = None) -> Preview:
    """Fill in all that follows from the change. This is slow, so it comes before any lock."""
    tenant, source = proposal.tenant, proposal.source
    proposal.base_head = change.skill.head if change.skill else 0
    number = proposal.base_head + 1
    if change.package and counted is None:
        counted = make_draft(tenant, change.package, source, number=number)
        if proposal.author:  # A model's text is examined once it is approved.
            examine_draft(counted, change.package.files)
    if change.after:
        proposal.draft = draft_on(
            tenant, change.base, change.after, name=proposal.name, source=source, number=number
        )
    flags = raise_flags(proposal.tenant, change, proposal.session)
    proposal.base, proposal.fallback = change.base, change.fallback
    proposal.content_sha256 = change.package.content_sha256 if change.package else ""
    proposal.arguments_sha256 = proposal.arguments_sha256 or canonical_sha256(
        [proposal.name, proposal.summary, proposal.current_revision, proposal.content_sha256]
    )
    proposal.digest = canonical_sha256([proposal.id, proposal.arguments_sha256, change.diff])
    proposal.lines_added = sum(file.added for file in change.diffs)
    proposal.lines_removed = sum(file.removed for file in change.diffs)
    proposal.flags = sorted({flag.kind for flag in flags})
    proposal.expires_at = timezone.now() + timedelta(days=settings.SKILLS_PROPOSAL_DAYS)
    proposal.text = ProposalText(
        before=files_as_json(file.before for file in change.diffs),
        diff=change.diff,
        description=change.package.description if change.package else "",
        flags=[asdict(flag) for flag in flags],
        # Kept, so that showing a proposal needs no tokenizer.
        tokens=asdict(Tokens.of(as_revision(counted) if counted else change.fallback)),
    )
    return Preview(proposal, change, counted)


def freeze(actor: Actor, proposal: Proposal, *, capped: bool = True) -> Proposal:
    """Queue a composed proposal, in the caller's transaction."""
    # Proposers take turns here, with each other for the cap and with a token's revocation.
    lock_tenant(actor.tenant)
    if capped and queue.is_full(actor.tenant):
        raise Refusal(
            "queue_full",
            f"{settings.SKILLS_MAX_PENDING} proposals already wait for a decision. "
            "Propose again when people have worked through them.",
        )
    freeze_each(actor, [proposal])
    flag_similar_proposals(proposal)
    return proposal


def freeze_each(actor: Actor, proposals: Sequence[Proposal]) -> None:
    """Queue proposals of one session or none, in a few statements. The tenant must be locked.

    The caller flags the similar ones.
    """
    names, tenant = [each.name for each in proposals], actor.tenant
    skills = {skill.name: skill for skill in lock_skills(tenant, names)}
    sent_back = tenant.proposals.filter(name__in=names, changes_requested=True)
    asked = set(sent_back.values_list("name", flat=True))
    for proposal in proposals:
        _require_unmoved(proposal, skills.get(proposal.name))
        proposal.owner_id = _owner_of(proposal, skills.get(proposal.name))
        if proposal.name in asked:
            proposal.follows = proposal.follows or _unanswered(proposal)
        if Proposal.draft.is_cached(proposal) and proposal.draft and proposal.draft._state.adding:
            proposal.draft.save(force_insert=True)
    Proposal.objects.bulk_create(proposals)
    ProposalText.objects.bulk_create(proposal.text for proposal in proposals)
    queue.record(actor, "proposal.created", *proposals)


def _require_unmoved(proposal: Proposal, skill: Skill | None) -> None:
    """Refuse a proposal whose skill changed while the proposal was being composed."""
    if skill and (reason := queue.why_stale(proposal, skill)):
        code = "revision_conflict" if proposal.base_head else "name_taken"
        raise Refusal(code, reason, current_revision=skill.live.number if skill.live else 0)


def _owner_of(proposal: Proposal, skill: Skill | None) -> UUID | None:
    """Return the owner of a proposal's skill. A new skill is that of the agent that wrote it."""
    if skill:
        return skill.owner_id
    if proposal.agent_id:
        return proposal.tenant.agents.get(pk=proposal.agent_id).owner_id
    return proposal.owner_id


def _unanswered(proposal: Proposal) -> Proposal | None:
    """Return the newest proposal that was sent back to this author or agent, and not retried."""
    if proposal.origin == Proposal.Origin.IMPROVEMENT:
        return None
    proposer = {"author": proposal.author} if proposal.author else {"agent": proposal.agent_id}
    asked = proposal.tenant.proposals.filter(
        name=proposal.name, kind=proposal.kind, changes_requested=True, **proposer
    ).exclude(origin=Proposal.Origin.IMPROVEMENT)
    tried = [Proposal.Status.PENDING, Proposal.Status.APPROVED, Proposal.Status.DENIED]
    return asked.exclude(followers__status__in=tried).order_by("id").last()
