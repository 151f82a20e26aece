"""A decision with all that hangs on it. Doors call this one, so that none of it is left out."""

from functools import partial
from typing import Any

from accounts.actors import Actor
from accounts.errors import Refusal
from approvals.models import Proposal
from approvals.proposals import decide as proposals
from approvals.proposals.applying import Hooks
from approvals.reviews.admission import queue_next_try
from outcomes.canaries.approving import as_canary, require_canary_of
from outcomes.trials.requirement import requiring_a_trial
from skills.agents.models import Canary


def decide(
    *,
    actor: Actor,
    canary_percent: int | None = None,
    canary_measure: str | None = None,
    **decision: Any,
) -> Proposal:
    """`decision` is as for `approvals.proposals.decide.decide`."""
    hooks = Hooks(sent_back=partial(queue_next_try, actor))
    if canary_percent is not None and decision["decision"] == "approve":
        hooks = as_canary(actor, hooks, canary_percent, canary_measure or Canary.Measure.SUCCESS)
    elif canary_percent is not None or canary_measure:
        raise Refusal("invalid_request", "A canary needs canary_percent and the decision approve.")
    edited = decision.get("edit") is not None
    hooks = requiring_a_trial(actor, hooks, decision.get("reason", ""), edited=edited)
    proposal = proposals.decide(actor=actor, hooks=hooks, **decision)
    if canary_percent is not None:
        require_canary_of(proposal, canary_percent)
    return proposal
