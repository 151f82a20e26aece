"""Approving a proposal as a canary: its revision, and the agent versions, in one transaction."""

from dataclasses import replace

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.permissions import Action, require
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.applying import Hooks
from skills.agents import staging
from skills.agents.canaries import Split
from skills.agents.models import Agent, Canary
from skills.models import Revision
from skills.references import Reference


def would_try(proposal: Proposal) -> dict[Agent, Revision]:
    """The agents that would get a canary of it, each with its baseline."""
    if proposal.base is None or proposal.operation == Operation.ARCHIVE:
        return {}
    # Read afresh, since the proposal may hold a copy from before the skill was locked.
    return staging.would_try(proposal.tenant.skills.get(name=proposal.name))


def as_canary(actor: Actor, hooks: Hooks, percent: int, measure: str) -> Hooks:
    require(actor, Action.EDIT_AGENTS)
    baselines: dict[Agent, Revision] = {}

    def before_writing(proposal: Proposal) -> None:
        hooks.before_writing(proposal)
        baselines.update(would_try(proposal))
        if not baselines:
            raise Refusal(
                "invalid_request",
                f"A canary needs a new revision of {proposal.name}, and an agent that floats on "
                "it. Approve this without one. An agent's editor can start a canary later.",
            )

    def written(proposal: Proposal) -> None:
        hooks.written(proposal)
        assert proposal.revision is not None
        split = Split(Reference(proposal.name, proposal.revision.number), percent, measure)
        for agent, baseline in baselines.items():
            staging.start(actor=actor, agent=agent.name, split=split, baseline=baseline.number)

    return replace(hooks, before_writing=before_writing, written=written)


def require_canary_of(proposal: Proposal, percent: int) -> None:
    """An approval that gave everyone the revision must not pass, repeated, for a canary."""
    if not Canary.objects.filter(candidate=proposal.revision_id, percent=percent).exists():
        raise queue.not_pending(proposal)
