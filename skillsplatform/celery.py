"""The Celery app. Only workers import it: a web process writes a row, and a worker finds it."""

import os
from typing import Any
from urllib.parse import quote, urlsplit

from celery import Celery
from django.conf import settings
from redis.connection import parse_url

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skillsplatform.settings")


def _broker() -> dict[str, Any]:
    """REDIS_URL as redis-py reads it. Celery would fail on its options, and trust any server."""
    if not settings.REDIS_URL:
        # Only workers send messages, so a queue in the worker's own memory is enough.
        return {
            "broker_url": "memory://localhost",
            "broker_transport_options": {"polling_interval": 0.2},
        }
    url = urlsplit(settings.REDIS_URL)
    options = parse_url(settings.REDIS_URL)  # type: ignore[no-untyped-call]
    login = ":".join(quote(options.get(part, ""), safe="") for part in ("username", "password"))
    server = url.netloc.rpartition("@")[2]
    tls = {name: value for name, value in options.items() if name.startswith("ssl_")}
    patience = {"max_retries": 0, "socket_timeout": 5, "socket_connect_timeout": 5}
    return {
        "broker_url": f"{url.scheme}://{login}@{server}/{options.get('db', 0)}",
        "broker_use_ssl": url.scheme == "rediss" and {"ssl_cert_reqs": "required", **tls},
        "broker_transport_options": patience | options,
    }


app = Celery("skillsplatform")
app.add_defaults(_broker)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks(["skillsplatform"])
app.set_default()
