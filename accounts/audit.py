"""The audit log: which actions exist, and recording one in the transaction that does it."""

from collections.abc import Mapping
from contextvars import ContextVar
from uuid import UUID

from django.db import transaction

from accounts.actors import Actor
from accounts.models import AuditEvent, Outbox

_VERBS = {
    "agent": "fell_behind lost_revision owner_changed untrusted_over_mcp_set version_written",
    "authoring": "activated deactivated refused",
    "canary": "halted overtaken promoted started stopped",
    "case": "added changed removed set_replaced drafts_requested drafts_discarded",
    "channel": "added paused removed resumed tested",
    "evidence": "added declaration_withdrawn model_declared",
    "improvement": "cancelled failed finished started",
    "invitation": "created withdrawn",
    "load": "refused",
    "member": (
        "accounts_joined added address_changed address_kept identity_linked password_reset "
        "removed role_changed sign_in_reset"
    ),
    "note": "deleted",
    "proposal": (
        "adopted amended approved cancelled changes_requested created denied expired repeated stale"
    ),
    "repository": "applied marked owner_changed unmarked",
    "review": "finished queued",
    "revision": "archived quarantined released written",
    "run": "scored",
    "session": "erased",
    "skill": "owner_changed retired",
    "suggestions": "off on",
    "switch": "off on",
    "team": "created group_set maker_left member_added member_removed removed",
    "tenant": "created",
    "token": "created revoked",
    "trial": "cancelled finished overridden started",
    "webhook": "added paused redelivered removed resumed tested",
    "workstation": "signed_in signed_out",
}
ACTIONS = [f"{thing}.{verb}" for thing, verbs in _VERBS.items() for verb in verbs.split()]

request_id: ContextVar[str] = ContextVar("request_id", default="")


def record(
    actor: Actor, action: str, subject: object, *, session_id: UUID | None = None, **data: object
) -> AuditEvent:
    """Record an event for ever. Its `subject` and `data` hold only ids, names, codes and numbers.

    Every change passes through here, so this is where one is refused, and so rolled back, if its
    actor has lost their token or role.
    A change that takes those from its own actor must therefore record first.
    """
    return record_each(actor, action, {str(subject): data}, session_id=session_id)[0]


def record_each(
    actor: Actor,
    action: str,
    subjects: Mapping[str, Mapping[str, object]],
    *,
    session_id: UUID | None = None,
) -> list[AuditEvent]:
    """Record the same action, as `record` does, for many subjects, each with its own data."""
    assert action in ACTIONS, f"Add {action} to _VERBS in accounts/audit.py."
    if subjects and not action.endswith(".refused"):
        actor.require_authority()
    events = [
        AuditEvent(
            tenant=actor.tenant,
            action=action,
            subject=subject,
            actor_id=actor.user_id or actor.service_id,
            actor_name=actor.name,
            via=actor.via,
            session_id=session_id,
            request_id=request_id.get(),
            data={key: str(each) if isinstance(each, UUID) else each for key, each in data.items()},
        )
        for subject, data in subjects.items()
    ]
    with transaction.atomic(savepoint=False):
        AuditEvent.objects.bulk_create(events)
        Outbox.objects.bulk_create(Outbox(event=event) for event in events)
    return events
