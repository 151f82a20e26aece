"""Where a webhook may lead."""

from fnmatch import fnmatchcase
from ipaddress import ip_address

from django.conf import settings
from httpx2 import URL, InvalidURL

from accounts.errors import Refusal, require_label
from skillsplatform.integrations.network import is_private, look_up

MAX_URL = 2000


def parse(text: str) -> URL:
    """Refuses what is not allowed, as far as can be told with no look-up."""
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
    """The IP addresses to connect to. No second look-up follows, which could answer otherwise."""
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


def _is_allowed(host: str, address: str) -> bool:
    return not is_private(address) or any(
        fnmatchcase(host, allowed) if isinstance(allowed, str) else ip_address(address) in allowed
        for allowed in settings.SKILLS_WEBHOOK_ALLOW
    )
