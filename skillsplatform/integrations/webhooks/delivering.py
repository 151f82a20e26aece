"""From the outbox to each webhook. Any number of workers may do this at once."""

import asyncio
import hmac
import logging
import ssl
import threading
import time
from base64 import b64decode, b64encode
from datetime import timedelta
from fnmatch import fnmatchcase
from ipaddress import ip_address
from uuid import UUID

import httpx2
import orjson
from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from httpx2 import URL, InvalidURL

from accounts.models import AuditEvent, Outbox
from core import jobs
from core.database import hold
from core.refusals import Refusal, require_label
from skillsplatform.integrations.models import Delivery, Webhook
from skillsplatform.integrations.network import cause_in, is_private, look_up
from skillsplatform.integrations.sealing import unseal

PAUSES = [timedelta(minutes=n) for n in (0.1, 1, 5, 30, 60, 120, 240, 480, 540)]
"""After each failed attempt. Together they make a little over a day."""
KEPT = timedelta(days=30)
BATCH = 500

logger = logging.getLogger(__name__)
_senders: dict[UUID, threading.Thread] = {}
_starting = threading.Lock()

MAX_URL = 2000

SECRET_PREFIX = "whsec_"

SECONDS = 15
"""For the whole attempt, which a receiver that answers a byte at a time cannot stretch."""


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


def post(delivery: Delivery) -> str:
    """Send the delivery once. Return why it failed, or an empty string."""
    url = httpx2.URL(delivery.webhook.url)
    try:
        status = asyncio.run(_post(url, resolve(url), *signed(delivery)))
    except Refusal as refusal:
        return refusal.detail
    except (TimeoutError, httpx2.TimeoutException):
        return cause_in("timed out")
    except httpx2.HTTPError as error:
        return cause_in(str(error))
    if 400 <= status < 500 and status != 429:
        return f"The receiver refused it ({status}). Check the address, and the receiver's secret."
    return "" if 200 <= status < 300 else cause_in(f"error={status}")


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
    active = Webhook.objects.filter(paused=False)
    return Delivery.objects.filter(status=Delivery.Status.WAITING, webhook__in=active)


def _serve(webhook_id: UUID) -> None:
    waiting = _waiting().filter(webhook=webhook_id).select_related("webhook", "event__tenant")
    try:
        while delivery := jobs.claim(waiting.order_by("due_at", "event")):
            _attempt(delivery)
    except Exception:
        logger.exception("Deliveries to the webhook %s were interrupted", webhook_id)
    finally:
        connection.close()
        del _senders[webhook_id]


def _attempt(delivery: Delivery) -> None:
    connection.close()  # Many slow receivers must not use up the database's connections.
    error, pause = post(delivery), timedelta()
    if not error:
        status = Delivery.Status.DELIVERED
    elif delivery.attempts < len(PAUSES):
        status, pause = Delivery.Status.WAITING, PAUSES[delivery.attempts]
    else:
        status = Delivery.Status.FAILED
    attempts = delivery.attempts + 1
    jobs.release(
        delivery, pause, status=status, error=error, tried_at=timezone.now(), attempts=attempts
    )


def _is_allowed(host: str, address: str) -> bool:
    return not is_private(address) or any(
        fnmatchcase(host, allowed) if isinstance(allowed, str) else ip_address(address) in allowed
        for allowed in settings.SKILLS_WEBHOOK_ALLOW
    )


async def _post(url: httpx2.URL, addresses: list[str], body: bytes, headers: dict[str, str]) -> int:
    # No proxy is taken from the environment, since it would look the name up for itself.
    client = httpx2.AsyncClient(
        verify=ssl.create_default_context(),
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
                    return reply.status_code
            except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
                failure = error
    raise failure
