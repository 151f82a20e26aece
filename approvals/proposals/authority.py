"""Who may decide a proposal."""

from django.db.models import QuerySet

from accounts.actors import Actor
from accounts.models import Membership, Token, Via
from accounts.permissions import Action, may, reach, who_may, why_not
from accounts.tenants import Switch
from approvals.models import Operation, Proposal, Proposals
from approvals.rollout.gate import why_shut
from core.refusals import Refusal
from skills.models import Source


def needs_second_person(actor: Actor) -> bool:
    """Say whether what this actor writes must wait. The server's own commands never do."""
    return Switch.SECOND_PERSON.is_on(actor.tenant) and actor.via not in {Via.COMMAND, Via.TASK}


def person_behind(actor: Actor) -> str:
    if actor.user_id is None and actor.token_id is not None:
        return _answers_for(Token.objects.get(pk=actor.token_id))
    return actor.name


def decidable(actor: Actor) -> Proposals:
    """Return the pending proposals that the actor's role or teams let them decide."""
    return actor.tenant.proposals.pending().filter(reach(actor, Action.DECIDE))


def deciders(proposal: Proposal) -> QuerySet[Membership]:
    """Return the members whose role or team lets them approve or adopt a proposal."""
    action = Action.DECIDE if proposal.source == Source.AGENT else Action.APPROVE_ANYTHING
    return proposal.tenant.memberships.filter(who_may(action, proposal))


def approvers(proposal: Proposal) -> QuerySet[Membership]:
    """Return the deciders who can sign in, less those whom the second-person rule stops."""
    writers = _writers(proposal) if Switch.SECOND_PERSON.is_on(proposal.tenant) else set()
    return deciders(proposal).filter(user__is_active=True).exclude(user__email__in=writers)


def why_not_decidable(actor: Actor, proposal: Proposal) -> Refusal | None:
    if proposal.owner_id and (refusal := why_not(actor, Action.DECIDE, proposal)):
        return refusal
    if needs_second_person(actor) and actor.name in _writers(proposal):
        return Refusal(
            "second_person",
            "Someone else must decide this: you wrote, amended or imported it, or it came "
            "through a token of yours.",
        )
    return None


def why_not_approvable(actor: Actor, proposal: Proposal) -> Refusal | None:
    """Return what stops this person from approving a pending proposal."""
    if proposal.is_suggestion:
        return Refusal(
            "adopt_only",
            "A suggestion is never approved. An admin may adopt it, and so become its author.",
        )
    refusal = why_not_decidable(actor, proposal) or why_not_writable(actor, proposal)
    if proposal.conflicts and not refusal:
        detail = "This update conflicts with a fix that was made here. Settle that in the editor."
        return Refusal("revision_conflict", detail, current_revision=proposal.current_revision)
    return refusal


def why_not_writable(actor: Actor, proposal: Proposal) -> Refusal | None:
    """Return what stops this person from taking a proposal's text further, edited or not."""
    # Adopting a suggestion does not ask the gate, since the admin is then its author.
    if proposal.kind == Proposal.Kind.AUTHORING:
        assert proposal.agent is not None
        if shut := why_shut(actor.tenant, proposal.agent.version, to_approve=True):
            return shut
    if may(actor, Action.APPROVE_ANYTHING, proposal):
        return None
    if proposal.source != Source.AGENT:
        return Refusal(
            "role_missing",
            f"Agents trust what {proposal.name} says, so only an admin can put this into it.",
        )
    if proposal.operation == Operation.ARCHIVE and proposal.fallback_id is None:
        return Refusal(
            "role_missing",
            f"This archives the only live revision of {proposal.name}, and agents that use it "
            "would fail to open. Only an admin can approve that.",
        )
    return None


def has_second_person(actor: Actor, proposal: Proposal) -> bool:
    """Say whether any member could approve this person's amendment or adoption of it."""
    writers = {actor.name} | (set() if proposal.is_suggestion else _writers(proposal))
    return deciders(proposal).exclude(user__email__in=writers).exists()


def _writers(proposal: Proposal) -> set[str]:
    """Return who wrote a proposal. A token's maker counts, since they can send any text."""
    writers = {proposal.author, _answers_for(proposal.token) if proposal.token else ""}
    if proposal.origin == Proposal.Origin.AMENDMENT and proposal.follows:
        writers |= _writers(proposal.follows)
    return writers


def _answers_for(token: Token) -> str:
    return token.user.email if token.user else token.created_by
