"""An admin's webhooks: adding, testing and removing them, and sending an event again."""

import secrets
from base64 import b64encode
from collections.abc import Sequence
from fnmatch import filter as matching
from urllib.parse import urlsplit
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.audit import ACTIONS
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from core.refusals import Refusal
from skillsplatform.integrations.models import Delivery, Webhook
from skillsplatform.integrations.sealing import seal
from skillsplatform.integrations.webhooks import delivering
from skillsplatform.integrations.webhooks.delivering import SECRET_PREFIX

MAX_WEBHOOKS = 10
PATTERNS = sorted({f"{action.partition('.')[0]}.*" for action in ACTIONS})


def webhooks_of(actor: Actor) -> QuerySet[Webhook]:
    require(actor, Action.MANAGE_WEBHOOKS)
    return actor.tenant.webhooks.all()


def find_webhook(actor: Actor, webhook_id: UUID) -> Webhook:
    webhook = webhooks_of(actor).filter(pk=webhook_id).first()
    if webhook is None:
        raise Refusal("not_found", "There is no such webhook. It may have been removed.")
    return webhook


def add_webhook(*, actor: Actor, url: str, events: Sequence[str] = ()) -> tuple[Webhook, str]:
    """Return the webhook and its secret. With no `events`, it gets them all."""
    webhooks = webhooks_of(actor)
    target = delivering.parse(url)
    if unknown := [name for name in events if name not in {"*", *PATTERNS, *ACTIONS}]:
        alike = matching(ACTIONS, f"{unknown[0].partition('.')[0][:40]}.*") or PATTERNS
        raise Refusal(
            "invalid_request",
            f"There is no event {unknown[0][:80]!r}. Did you mean one of {', '.join(alike)}?",
        )
    secret = SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()
    with transaction.atomic():
        lock_tenant(actor.tenant)
        if webhooks.count() >= MAX_WEBHOOKS:
            raise Refusal(
                "invalid_request", f"A tenant can have {MAX_WEBHOOKS} webhooks. Remove one."
            )
        webhook = Webhook(
            tenant=actor.tenant,
            url=str(target),
            events=sorted(set(events)),
            sealed_secret=seal(secret),
            created_by=actor.name,
        )
        # A webhook gets the events that are later than itself, and so not this one.
        webhook.created_at = audit.record(actor, "webhook.added", webhook.id).at
        webhook.save()
    return webhook, secret


@transaction.atomic
def remove_webhook(*, actor: Actor, webhook_id: UUID) -> None:
    webhook = _lock_webhook(actor, webhook_id)
    webhook.delete()
    audit.record(actor, "webhook.removed", webhook_id, name=urlsplit(webhook.url).netloc)


@transaction.atomic
def resume_webhook(*, actor: Actor, webhook_id: UUID) -> None:
    """Send a paused webhook its events again, starting with those that waited."""
    webhook = _lock_webhook(actor, webhook_id)
    if Webhook.objects.filter(pk=webhook.pk, paused=True).update(paused=False, gone=False):
        _end_rest(webhook_id)
        # Otherwise they would count as overdue, and be given up at the receiver's next outage.
        webhook.deliveries.filter(status=Delivery.Status.WAITING).update(due_at=timezone.now())
        audit.record(actor, "webhook.resumed", webhook_id)


@transaction.atomic
def send_test(*, actor: Actor, webhook_id: UUID) -> Delivery:
    """Queue a test delivery like any event, so that it tries the workers too."""
    webhook = _lock_webhook(actor, webhook_id)
    _end_rest(webhook_id)
    return webhook.deliveries.create(event=audit.record(actor, "webhook.tested", webhook.id))


@transaction.atomic
def redeliver(*, actor: Actor, webhook_id: UUID, delivery_id: UUID) -> Delivery:
    """Send it now, with a fresh day of retries. Its `webhook-id` stays the same."""
    deliveries = find_webhook(actor, webhook_id).deliveries.filter(pk=delivery_id)
    _end_rest(webhook_id)
    if not deliveries.update(status=Delivery.Status.WAITING, attempts=0, due_at=timezone.now()):
        raise Refusal("not_found", "There is no such delivery. Old ones are not kept.")
    audit.record(actor, "webhook.redelivered", webhook_id, delivery=delivery_id)
    return deliveries.get()


def _end_rest(webhook_id: UUID) -> None:
    Webhook.objects.filter(pk=webhook_id).update(due_at=timezone.now(), failures=0)


def _lock_webhook(actor: Actor, webhook_id: UUID) -> Webhook:
    """Return the webhook, locked so that it is not removed while a delivery is queued for it."""
    list(webhooks_of(actor).filter(pk=webhook_id).select_for_update())
    return find_webhook(actor, webhook_id)
