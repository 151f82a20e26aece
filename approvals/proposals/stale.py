"""When a proposal's skill has moved on. Nothing is merged or rebased, and stale is for good."""

from accounts.actors import Actor
from approvals.models import Operation, Proposal
from approvals.proposals.queue import close
from skills.models import Skill
from skills.revisions import fallback_for, withdrawn_twin


def why_stale(proposal: Proposal, skill: Skill) -> str | None:
    # The head never goes back, so a rival's win shows even after an archive restores the base.
    if skill.head != proposal.base_head:
        return f"{skill}@{skill.head} was written after this was proposed."
    if skill.live_id != proposal.base_id:
        return f"The live revision of {skill} is no longer the one that this was based on."
    if proposal.operation == Operation.ARCHIVE:
        assert skill.live is not None
        if fallback_for(skill.live) != proposal.fallback:
            return "The revision that agents would fall back to has changed."
    elif (twin := withdrawn_twin(skill, proposal.content_sha256)) and not proposal.forced:
        return f"It has the content of {twin}, which is now {twin.status}."
    return None


def close_stale(actor: Actor, skill: Skill) -> None:
    """Close the proposals that a change to this locked skill has overtaken."""
    # Waiting for a locked row could deadlock. Its holder is closing it, or approval will.
    waiting = actor.tenant.proposals.pending().select_for_update(skip_locked=True, no_key=True)
    for proposal in waiting.filter(name=skill.name):
        if reason := why_stale(proposal, skill):
            close(actor, proposal, Proposal.Status.STALE, reason)
