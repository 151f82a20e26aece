"""A decision with all that hangs on it. Doors call this one, so that none of it is left out."""

from functools import partial
from typing import Any

from accounts.actors import Actor
from approvals.models import Proposal
from approvals.proposals import decide as proposals
from approvals.proposals.applying import Hooks
from approvals.reviews.admission import queue_next_try


def decide(*, actor: Actor, **decision: Any) -> Proposal:
    """`decision` is as for `approvals.proposals.decide.decide`."""
    hooks = Hooks(sent_back=partial(queue_next_try, actor))
    return proposals.decide(actor=actor, hooks=hooks, **decision)
