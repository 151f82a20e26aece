"""Taking a revision out of service, or back, and closing the proposals that this overtakes."""

from django.db import transaction

from accounts.actors import Actor
from accounts.errors import Confirm, unasked
from approvals.proposals.stale import close_stale
from skills import withdraw
from skills.models import Revision


@transaction.atomic
def archive(*, actor: Actor, revision: Revision, confirm: Confirm = unasked) -> bool:
    done = withdraw.archive(actor=actor, revision=revision, confirm=confirm)
    close_stale(actor, revision.skill)
    return done


@transaction.atomic
def quarantine(
    *, actor: Actor, revision: Revision, reason: str, confirm: Confirm = unasked
) -> bool:
    done = withdraw.quarantine(actor=actor, revision=revision, reason=reason, confirm=confirm)
    close_stale(actor, revision.skill)
    return done


@transaction.atomic
def release(*, actor: Actor, revision: Revision, confirm: Confirm = unasked) -> bool:
    done = withdraw.release(actor=actor, revision=revision, confirm=confirm)
    close_stale(actor, revision.skill)
    return done
