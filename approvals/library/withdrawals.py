"""Taking a revision out of service, or back, and closing the proposals that this overtakes.

With `take_off`, agents that could no longer open sessions get a version without the skill, and
`put_back` undoes that. Each returns the agents that it edited, or None if it had been done already.
"""

from django.db import transaction

from accounts.actors import Actor
from accounts.errors import Confirm, unasked
from approvals.proposals.stale import close_stale
from skills import withdraw
from skills.agents import withdrawals as agents
from skills.agents.withdrawals import Edited
from skills.models import Revision


@transaction.atomic
def archive(
    *, actor: Actor, revision: Revision, take_off: bool = False, confirm: Confirm = unasked
) -> Edited | None:
    if not withdraw.archive(actor=actor, revision=revision, confirm=confirm):
        return None
    return _withdrawn(actor, revision, take_off=take_off)


@transaction.atomic
def quarantine(
    *,
    actor: Actor,
    revision: Revision,
    reason: str,
    take_off: bool = False,
    confirm: Confirm = unasked,
) -> Edited | None:
    if not withdraw.quarantine(actor=actor, revision=revision, reason=reason, confirm=confirm):
        return None
    return _withdrawn(actor, revision, take_off=take_off)


@transaction.atomic
def release(
    *, actor: Actor, revision: Revision, put_back: bool = False, confirm: Confirm = unasked
) -> Edited | None:
    returning = agents.foresee(revision, "release").returning if put_back else []
    if not withdraw.release(actor=actor, revision=revision, confirm=confirm):
        return None
    close_stale(actor, revision.skill)
    return agents.put_back(actor=actor, uses=returning)


def _withdrawn(actor: Actor, revision: Revision, *, take_off: bool) -> Edited:
    close_stale(actor, revision.skill)
    return agents.take_off(actor=actor, skill=revision.skill) if take_off else Edited()
