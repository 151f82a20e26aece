"""Recording what was done. Services call this inside the transaction that does it."""

from contextvars import ContextVar
from uuid import UUID

from django.db import transaction

from accounts.actions import ACTIONS
from accounts.actors import Actor
from accounts.models import AuditEvent, Outbox

request_id: ContextVar[str] = ContextVar("request_id", default="")


def record(
    actor: Actor, action: str, subject: object, *, session_id: UUID | None = None, **data: object
) -> AuditEvent:
    """`subject` and `data` hold ids, names, codes and numbers. Events are never erased.

    Every change passes through here, so this is where one is refused, and so rolled back, if its
    actor has lost their token or role. A service that ends its own actor's records first.
    """
    assert action in ACTIONS, f"List {action} in accounts/actions.py."
    if not action.endswith(".refused"):
        actor.require_authority()
    event = AuditEvent(
        tenant=actor.tenant,
        action=action,
        subject=str(subject),
        actor_id=actor.user_id or actor.service_id,
        actor_name=actor.name,
        via=actor.via,
        session_id=session_id,
        request_id=request_id.get(),
        data={key: str(value) if isinstance(value, UUID) else value for key, value in data.items()},
    )
    with transaction.atomic(savepoint=False):
        event.save()
        Outbox.objects.create(event=event)
    return event
