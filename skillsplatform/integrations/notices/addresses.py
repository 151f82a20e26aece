"""Where notices may go. An address is a secret, so no message here repeats any of it."""

import ipaddress
import socket
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.utils.crypto import salted_hmac

from accounts.errors import Refusal, require_label
from skillsplatform.integrations.models import Channel
from skillsplatform.integrations.notices import apprise_log

MAX_ADDRESS = 2000
MAX_RECIPIENTS = 10
# Apprise has other options, which read local files, follow redirects or skip certificate checks.
_OPTIONS = {
    Channel.Service.SLACK: {"to", "mode"},
    Channel.Service.TEAMS: {"api-version", "sp", "sv", "sig", "pa", "tenantid"},
    Channel.Service.EMAIL: {"to", "from", "name", "user", "pass", "smtp", "mode"},
}
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_OWNER_ONLY = "Only the deployment's owner can allow that, with SKILLS_NOTICES_ALLOW_PRIVATE=true."


@dataclass(frozen=True, slots=True)
class Destination:
    service: Channel.Service
    host: str = field(repr=False)
    """Empty for Slack, whose hosts are fixed."""
    plugin: Any = field(repr=False)


def parse(address: str) -> Destination:
    """Refuses what is not allowed, as far as can be told with no look-up."""
    service, plugin = _plugin(require_label("The address", address, most=MAX_ADDRESS))
    if len(plugin) > MAX_RECIPIENTS:
        raise _invalid(f"An address can have {MAX_RECIPIENTS} recipients. Use a mailing list.")
    if service == Channel.Service.SLACK:
        return Destination(service, "", plugin)
    host = plugin.smtp_host if service == Channel.Service.EMAIL else plugin.host
    if not host:
        raise _invalid("The address names no server.")
    if not settings.SKILLS_NOTICES_ALLOW_PRIVATE:
        # A name can be pointed elsewhere after it is checked. A certificate cannot follow it.
        if service == Channel.Service.EMAIL and plugin.secure_mode == "insecure":
            raise _invalid(f"Use mailtos://, since this would send mail unencrypted. {_OWNER_ONLY}")
        if host.lower().rstrip(".").rpartition(".")[2] == "localhost" or is_private(host):
            raise _private()
    return Destination(service, host, plugin)


def require_public(destination: Destination) -> None:
    """Look the host up. Asked before every send, since what a name points at can change."""
    if settings.SKILLS_NOTICES_ALLOW_PRIVATE or not destination.host:
        return
    try:
        found = socket.getaddrinfo(destination.host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise _invalid("The server's name was not found. Check the address.") from None
    if any(is_private(str(address[0])) for *_, address in found):
        raise _private()


def is_private(host: str) -> bool:
    """Whether `host` is an IP address outside the public internet."""
    try:
        ip = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return False
    if isinstance(ip, ipaddress.IPv6Address):
        translated = ipaddress.IPv4Address(ip.packed[-4:]) if ip in _NAT64 else None
        if inner := ip.ipv4_mapped or ip.sixtofour or translated:
            return is_private(str(inner))
        if ip.is_site_local:
            return True
    return not ip.is_global or ip.is_multicast or ip.is_reserved


def seal(address: str) -> str:
    return _cipher().encrypt(address.encode()).decode()


def unseal(sealed: str) -> str:
    try:
        return _cipher().decrypt(sealed).decode()
    except InvalidToken:
        raise _invalid(
            "The secret key has changed. Remove this channel and add it again."
        ) from None


def _cipher() -> Fernet:
    key = salted_hmac("notice addresses", "", algorithm="sha256").digest()
    return Fernet(urlsafe_b64encode(key))


def _plugin(address: str) -> tuple[Channel.Service, Any]:
    # Imported here, so that only a process that deals with notices pays for it.
    from apprise import AppriseAsset
    from apprise.plugins.email import NotifyEmail
    from apprise.plugins.slack import NotifySlack
    from apprise.plugins.workflows import NotifyWorkflows

    apprise_log.silence()
    services: list[tuple[Channel.Service, Any, tuple[str, ...]]] = [
        (Channel.Service.SLACK, NotifySlack, ("slack://",)),
        (Channel.Service.TEAMS, NotifyWorkflows, ("workflow://", "workflows://")),
        (Channel.Service.EMAIL, NotifyEmail, ("mailto://", "mailtos://")),
    ]
    asset = AppriseAsset(
        app_id="skillsplatform", app_desc="skillsplatform", image_url_mask="", http_redirects=False
    )
    for service, kind, schemes in services:
        read = kind.parse_url if address.lower().startswith(schemes) else kind.parse_native_url
        try:
            if not (arguments := read(address)):
                continue
            if not arguments["qsd"].keys() <= _OPTIONS[service]:
                allowed = ", ".join(sorted(_OPTIONS[service]))
                raise _invalid(f"After the ?, {service.label} takes only these: {allowed}.")
            return service, kind(**arguments, asset=asset)
        except Refusal:
            raise
        except Exception:  # Apprise raises many kinds, and quotes the address in them.
            raise _invalid(f"This {service.label} address is incomplete or mistyped.") from None
    raise _invalid(
        "Paste a Slack webhook, a Teams workflow's address, or an address that starts with "
        "slack://, workflows:// or mailtos://."
    )


def _private() -> Refusal:
    return _invalid(f"The address leads to a private or local network. {_OWNER_ONLY}")


def _invalid(detail: str) -> Refusal:
    return Refusal("invalid_request", detail)
