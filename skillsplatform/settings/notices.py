"""Where notices and webhooks may be sent."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network

from django.core.exceptions import ImproperlyConfigured

from .environment import switch, text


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


SKILLS_NOTICES_ALLOW_PRIVATE = switch("SKILLS_NOTICES_ALLOW_PRIVATE")
SKILLS_WEBHOOK_ALLOW = [
    _host_or_network(entry)
    for entry in text("SKILLS_WEBHOOK_ALLOW").lower().replace(",", " ").split()
]
