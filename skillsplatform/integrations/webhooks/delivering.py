"""From the outbox to each webhook. Any number of workers may do this at once."""

import logging
import threading
from datetime import timedelta
from fnmatch import fnmatchcase
from uuid import UUID

from django.db import connection, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import AuditEvent, Outbox
from accounts.sql.locks import hold
from approvals.leases import CLOCK_SKEW
from skillsplatform.integrations.models import Delivery, Webhook

PAUSES = [timedelta(minutes=n) for n in (0.1, 1, 5, 30, 60, 120, 240, 480, 540)]
"""After each failed attempt. Together they make a little over a day."""
CLAIM = timedelta(seconds=30)
"""How long a delivery waits for a worker that died while sending it."""
KEPT = timedelta(days=30)
BATCH = 500

logger = logging.getLogger(__name__)
_senders: dict[UUID, threading.Thread] = {}
_starting = threading.Lock()


def deliver_due() -> list[threading.Thread]:
    """Each webhook is served by a thread of its own, so a slow receiver holds up only itself."""
    empty_the_outbox()
    due = set(_due().values_list("webhook", flat=True).distinct())
    with _starting:
        for webhook_id in due - set(_senders):
            _senders[webhook_id] = threading.Thread(target=_serve, args=[webhook_id], daemon=True)
            _senders[webhook_id].start()
        return list(_senders.values())


def empty_the_outbox() -> None:
    """Queue a delivery of each new event to each webhook that wants it."""
    while Outbox.objects.exists() and _empty_some_of_the_outbox():
        pass


def forget_old_deliveries() -> None:
    ended = Delivery.objects.exclude(status=Delivery.Status.WAITING)
    ended.filter(tried_at__lt=timezone.now() - KEPT).delete()


@transaction.atomic
def _empty_some_of_the_outbox() -> int:
    unclaimed = Outbox.objects.select_for_update(skip_locked=True).order_by("pk")
    if not (ids := list(unclaimed.values_list("pk", flat=True)[:BATCH])):
        return 0
    events = list(AuditEvent.objects.filter(pk__in=ids).order_by("pk"))
    webhooks = Webhook.objects.filter(tenant__in={event.tenant_id for event in events})
    hold(webhooks)
    Delivery.objects.bulk_create(
        Delivery(webhook=webhook, event=event)
        for event in events
        for webhook in webhooks
        if _wants(webhook, event)
    )
    Outbox.objects.filter(pk__in=ids).delete()
    return len(ids)


def _wants(webhook: Webhook, event: AuditEvent) -> bool:
    # A webhook that a fast clock dated would otherwise miss every event until that date.
    came_later = event.at <= webhook.created_at <= timezone.now() + CLOCK_SKEW
    return (
        event.tenant_id == webhook.tenant_id
        and not came_later
        and event.action != "webhook.tested"  # It was queued for the one that is being tested.
        and any(fnmatchcase(event.action, pattern) for pattern in webhook.events or ["*"])
    )


def _due() -> QuerySet[Delivery]:
    """A time that a fast clock set is not waited for."""
    now = timezone.now()
    ahead = now + CLOCK_SKEW
    # Only a pause after a failure is longer than a claim, and `tried_at` says when that began.
    mistimed = Q(due_at__gt=ahead + CLAIM) & (Q(attempts=0) | Q(tried_at__gt=ahead))
    mistimed |= Q(due_at__gt=ahead + max(PAUSES))
    return Delivery.objects.filter(Q(due_at__lte=now) | mistimed, status=Delivery.Status.WAITING)


def _serve(webhook_id: UUID) -> None:
    try:
        while (
            delivery := _due()
            .filter(webhook=webhook_id)
            .order_by("due_at", "event")
            .select_related("webhook", "event__tenant")
            .first()
        ):
            _attempt(delivery)
    except Exception:
        logger.exception("Deliveries to the webhook %s were interrupted", webhook_id)
    finally:
        connection.close()
        del _senders[webhook_id]


def _attempt(delivery: Delivery) -> None:
    # Imported here, so that a worker with nothing to deliver loads no HTTP client.
    from skillsplatform.integrations.webhooks.posting import post

    this, claim = Delivery.objects.filter(pk=delivery.pk), timezone.now() + CLAIM
    if not this.filter(due_at=delivery.due_at).update(due_at=claim):
        return
    connection.close()  # Many slow receivers must not use up the database's connections.
    error = post(delivery)
    now = due_at = timezone.now()
    if not error:
        status = Delivery.Status.DELIVERED
    elif delivery.attempts < len(PAUSES):
        status, due_at = Delivery.Status.WAITING, now + PAUSES[delivery.attempts]
    else:
        status = Delivery.Status.FAILED
    this.filter(due_at=claim).update(
        status=status, error=error, tried_at=now, due_at=due_at, attempts=F("attempts") + 1
    )
