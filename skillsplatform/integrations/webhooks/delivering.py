"""From the outbox to each webhook. Any number of workers may do this at once."""

import asyncio
import hmac
import logging
import ssl
import threading
import time
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from email.utils import parsedate_to_datetime
from fnmatch import fnmatchcase
from functools import cache
from ipaddress import ip_address
from uuid import UUID

import httpx2
import orjson
from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from httpx2 import URL, InvalidURL

from accounts import audit
from accounts.actors import Actor
from accounts.models import AuditEvent, Outbox
from core import jobs
from core.database import hold
from core.refusals import Refusal, require_label
from skillsplatform.integrations.models import Delivery, Webhook
from skillsplatform.integrations.network import cause_in, is_private, look_up
from skillsplatform.integrations.sealing import unseal

PAUSES = [timedelta(minutes=n) for n in (0.1, 1, 5, 30, 60, 120, 240, 480, 540)]
"""After each failed attempt. Together they make a little over a day."""
RESTS = PAUSES[:3]
"""Of the whole receiver, after each failure in a row. The last one repeats."""
KEPT = timedelta(days=30)
BATCH = 500

logger = logging.getLogger(__name__)
_senders: dict[UUID, threading.Thread] = {}
_starting = threading.Lock()

MAX_URL = 2000

SECRET_PREFIX = "whsec_"

SECONDS = 15
"""For the whole attempt, which a receiver that answers a byte at a time cannot stretch."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one attempt went. It has no `error` if the event was taken."""

    error: str = ""
    status: int | None = None
    retry_after: timedelta = timedelta()

    @property
    def is_outage(self) -> bool:
        """Whether any other event would have failed too."""
        return self.status is None or self.status == 429 or self.status >= 500


def deliver_due() -> list[threading.Thread]:
    """Start a thread for each webhook with deliveries due, so a slow one holds up only itself."""
    empty_the_outbox()
    due = set(jobs.due(_waiting()).values_list("webhook", flat=True).distinct())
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


def parse(text: str) -> URL:
    """Return a webhook's address, refusing it if it is seen to be forbidden without a look-up."""
    try:
        url = URL(require_label("The address", text, most=MAX_URL))
        usable = url.scheme in {"http", "https"} and url.host and 0 < (url.port or 80) < 2**16
    except (InvalidURL, UnicodeError):
        usable = False
    if not usable or "%" in url.host:
        raise Refusal("invalid_request", "Give an address such as https://example.com/skills.")
    if url.userinfo:
        raise Refusal(
            "invalid_request",
            "Leave the name and password out of the address. The receiver checks the signature.",
        )
    if url.host.replace(".", "").isdecimal() or ":" in url.host or is_private(url.host):
        resolve(url)
    return url


def resolve(url: URL) -> list[str]:
    """Return the checked IP addresses to connect to. A second look-up could answer otherwise."""
    host = url.raw_host.decode()
    if host.endswith(".invalid"):  # Reserved never to exist, so not even a resolver is told of it.
        raise Refusal("invalid_request", "This address is only an example, so nothing was sent.")
    found = look_up(host)
    if not all(_is_allowed(host, address) for address in found):
        raise Refusal(
            "invalid_request",
            "The address leads to a private or local network. Only the deployment's owner can "
            "allow that, with SKILLS_WEBHOOK_ALLOW.",
        )
    return found


def signed(delivery: Delivery) -> tuple[bytes, dict[str, str]]:
    event = delivery.event
    data = {
        "id": event.id,
        "tenant": event.tenant.slug,
        "subject": event.subject,
        "actor": event.actor_name,
        "via": event.via,
        "session_id": event.session_id,
        "details": event.data,
    }
    body = orjson.dumps({"type": event.action, "timestamp": event.at, "data": data})
    key = b64decode(unseal(delivery.webhook.sealed_secret).removeprefix(SECRET_PREFIX))
    now = int(time.time())
    signature = hmac.digest(key, f"{delivery.id}.{now}.".encode() + body, "sha256")
    return body, {
        "content-type": "application/json",
        "webhook-id": str(delivery.id),
        "webhook-timestamp": str(now),
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }


def post(delivery: Delivery) -> Outcome:
    """Send the delivery once."""
    url = httpx2.URL(delivery.webhook.url)
    try:
        reply = asyncio.run(_post(url, resolve(url), *signed(delivery)))
    except Refusal as refusal:
        return Outcome(refusal.detail)
    except (TimeoutError, httpx2.TimeoutException):
        return Outcome(cause_in("timed out"))
    except httpx2.HTTPError as error:
        return Outcome(cause_in(str(error)))
    status = reply.status_code
    if 200 <= status < 300:
        return Outcome(status=status)
    cause = cause_in(f"error={status}")
    if 400 <= status < 500 and status not in {410, 429}:
        cause = f"The receiver refused it ({status}). Check the address, and the receiver's secret."
    return Outcome(cause, status, _asked_wait(reply.headers.get("retry-after", "")))


@cache
def tls_context() -> ssl.SSLContext:
    """Reading the trusted certificates costs far more than a delivery."""
    return ssl.create_default_context()


def _asked_wait(header: str) -> timedelta:
    """Read Retry-After, which is seconds or a date. It is obeyed for up to a day."""
    with suppress(ValueError, TypeError, OverflowError):
        if header.isdecimal():
            return timedelta(seconds=min(int(header), jobs.LONGEST_WAIT.total_seconds()))
        return min(parsedate_to_datetime(header) - timezone.now(), jobs.LONGEST_WAIT)
    return timedelta()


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
    came_later = event.at <= webhook.created_at <= jobs.latest_true_time()
    return (
        event.tenant_id == webhook.tenant_id
        and not came_later
        and event.action != "webhook.tested"  # It was queued for the one that is being tested.
        and any(fnmatchcase(event.action, pattern) for pattern in webhook.events or ["*"])
    )


def _waiting() -> QuerySet[Delivery]:
    active = jobs.due(Webhook.objects.filter(paused=False))
    return Delivery.objects.filter(status=Delivery.Status.WAITING, webhook__in=active)


def _serve(webhook_id: UUID) -> None:
    def waiting() -> QuerySet[Delivery]:
        own = _waiting().filter(webhook=webhook_id).select_related("webhook", "event__tenant")
        return own.order_by("due_at", "event")

    try:
        while delivery := jobs.claim(waiting()):
            _attempt(delivery)
    except Exception:
        logger.exception("Deliveries to the webhook %s were interrupted", webhook_id)
    finally:
        connection.close()
        del _senders[webhook_id]


def _attempt(delivery: Delivery) -> None:
    connection.close()  # Many slow receivers must not use up the database's connections.
    outcome, pause = post(delivery), timedelta()
    if not outcome.error:
        status = Delivery.Status.DELIVERED
    elif delivery.attempts < len(PAUSES):
        status, pause = Delivery.Status.WAITING, max(PAUSES[delivery.attempts], outcome.retry_after)
    else:
        status = Delivery.Status.FAILED
    tried = {"error": outcome.error, "tried_at": timezone.now(), "attempts": delivery.attempts + 1}
    with transaction.atomic():
        _note_on_webhook(delivery, outcome)  # First, in the order in which a removal locks them.
        jobs.release(delivery, pause, status=status, **tried)


def _note_on_webhook(delivery: Delivery, outcome: Outcome) -> None:
    """Pause a receiver that is gone, and let one that is down rest, with all its events."""
    webhook = delivery.webhook
    row = Webhook.objects.filter(pk=webhook.pk)
    if outcome.status == 410:
        if row.filter(paused=False).update(paused=True, gone=True):
            audit.record(Actor.system(delivery.event.tenant), "webhook.paused", webhook.id)
    elif outcome.is_outage:
        rest = max(RESTS[min(webhook.failures, len(RESTS) - 1)], outcome.retry_after)
        jobs.release(webhook, rest, failures=webhook.failures + 1)
        # So few are tried that most would otherwise wait for ever.
        now = timezone.now()
        overdue = webhook.deliveries.filter(
            status=Delivery.Status.WAITING, due_at__lt=now - jobs.LONGEST_WAIT
        )
        if webhook.failures >= len(PAUSES):
            overdue.update(
                status=Delivery.Status.FAILED, error=outcome.error, tried_at=now, attempts=1
            )
    elif webhook.failures:
        row.update(failures=0)


def _is_allowed(host: str, address: str) -> bool:
    return not is_private(address) or any(
        fnmatchcase(host, allowed) if isinstance(allowed, str) else ip_address(address) in allowed
        for allowed in settings.SKILLS_WEBHOOK_ALLOW
    )


async def _post(
    url: httpx2.URL, addresses: list[str], body: bytes, headers: dict[str, str]
) -> httpx2.Response:
    # No proxy is taken from the environment, since it would look the name up for itself.
    client = httpx2.AsyncClient(
        verify=tls_context(),
        trust_env=False,
        timeout=httpx2.Timeout(None, connect=SECONDS / 3),
        headers={**headers, "host": url.netloc.decode(), "user-agent": "skillsplatform"},
    )
    name = {"sni_hostname": url.raw_host.decode()}
    async with asyncio.timeout(SECONDS), client:
        for address in addresses:
            request = client.stream(
                "POST", url.copy_with(host=address), content=body, extensions=name
            )
            try:
                async with request as reply:
                    return reply
            except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
                failure = error
    raise failure
