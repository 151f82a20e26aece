"""A delivery's body and headers, as Standard Webhooks specifies them."""

import hmac
import time
from base64 import b64decode, b64encode

import orjson

from skillsplatform.integrations.models import Delivery
from skillsplatform.integrations.sealing import unseal

SECRET_PREFIX = "whsec_"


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
