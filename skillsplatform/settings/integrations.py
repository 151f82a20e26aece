"""Where mail, notices and webhooks may be sent."""

import re
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import unquote

from django.core.exceptions import ImproperlyConfigured

from .environment import address, switch, text

_IMPLICIT_TLS_PORT = 465

_server = address("SKILLS_MAIL_URL", {"smtp", "smtps"}, "smtp://USER:PASSWORD@HOST:587")
_sender = text("SKILLS_MAIL_FROM")
SKILLS_MAIL = _server is not None
PASSWORD_RESET_TIMEOUT = 3600


SKILLS_NOTICES_ALLOW_PRIVATE = switch("SKILLS_NOTICES_ALLOW_PRIVATE")


if _server:
    _queries = {"", "tls=off"} if _server.scheme == "smtp" else {""}
    if not _server.hostname or _server.query not in _queries:
        raise ImproperlyConfigured(
            "SKILLS_MAIL_URL needs a host. Its one option is ?tls=off, which goes with smtp://."
        )
    if "@" not in parseaddr(_sender)[1] or not _sender.isprintable():
        raise ImproperlyConfigured(
            "With SKILLS_MAIL_URL, set SKILLS_MAIL_FROM to an address such as skills@example.com."
        )
    DEFAULT_FROM_EMAIL = _sender
    EMAIL_HOST = _server.hostname
    EMAIL_PORT = _server.port or (_IMPLICIT_TLS_PORT if _server.scheme == "smtps" else 587)
    EMAIL_HOST_USER = unquote(_server.username or "")
    EMAIL_HOST_PASSWORD = unquote(_server.password or "")
    EMAIL_USE_SSL = not _server.query and (
        _server.scheme == "smtps" or EMAIL_PORT == _IMPLICIT_TLS_PORT
    )
    EMAIL_USE_TLS = not (_server.query or EMAIL_USE_SSL)
    EMAIL_TIMEOUT = 10


def _host_or_network(entry: str) -> str | IPv4Network | IPv6Network:
    if re.fullmatch(r"[a-z0-9*_.-]*[a-z][a-z0-9*_.-]*", entry):
        return entry
    try:
        return ip_network(entry, strict=False)
    except ValueError:
        raise ImproperlyConfigured(
            "SKILLS_WEBHOOK_ALLOW takes host names and networks, separated by commas, such as "
            f"ci.internal,10.0.0.0/8. {entry[:80]!r} is neither."
        ) from None


SKILLS_WEBHOOK_ALLOW = [
    _host_or_network(entry)
    for entry in text("SKILLS_WEBHOOK_ALLOW").lower().replace(",", " ").split()
]
