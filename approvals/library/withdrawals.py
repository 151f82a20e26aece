"""Taking a revision out of service, or back, and closing the proposals that this overtakes."""

from django.db import transaction

from accounts.actors import Actor
from approvals.proposals.stale import close_stale
from skills import withdraw
from skills.models import Revision


@transaction.atomic
def archive(*, actor: Actor, revision: Revision) -> None:
    withdraw.archive(actor=actor, revision=revision)
    close_stale(actor, revision.skill)


@transaction.atomic
def quarantine(*, actor: Actor, revision: Revision, reason: str) -> None:
    withdraw.quarantine(actor=actor, revision=revision, reason=reason)
    close_stale(actor, revision.skill)


@transaction.atomic
def release(*, actor: Actor, revision: Revision) -> None:
    withdraw.release(actor=actor, revision=revision)
    close_stale(actor, revision.skill)
