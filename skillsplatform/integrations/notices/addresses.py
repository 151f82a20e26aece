"""Where notices may go. An address is a secret, so no message here repeats any of it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings

from core.refusals import Refusal, require_label
from skillsplatform.integrations.models import Channel
from skillsplatform.integrations.network import is_private, look_up

_kept: ContextVar[list[str] | None] = ContextVar("apprise_log", default=None)

MAX_ADDRESS = 2000
MAX_RECIPIENTS = 10
IMPLICIT_TLS_PORT = 465
# Apprise has other options, which read local files, follow redirects or skip certificate checks.
_OPTIONS = {
    Channel.Service.SLACK: {"to", "mode"},
    Channel.Service.TEAMS: {"api-version", "sp", "sv", "sig", "pa", "tenantid"},
    Channel.Service.EMAIL: {"to", "from", "name", "user", "pass", "smtp", "mode"},
}
_OWNER_ONLY = "Only the deployment's owner can allow that, with SKILLS_NOTICES_ALLOW_PRIVATE=true."


def silence() -> None:
    logger = logging.getLogger("apprise")
    logger.setLevel(logging.DEBUG)
    logger.addFilter(_keep_back)


@contextmanager
def listening() -> Iterator[list[str]]:
    """Collect the log messages that this thread causes meanwhile."""
    messages: list[str] = []
    previous = _kept.set(messages)
    try:
        yield messages
    finally:
        _kept.reset(previous)


@dataclass(frozen=True, slots=True)
class Destination:
    service: Channel.Service
    host: str = field(repr=False)
    """Empty for Slack, whose hosts are fixed."""
    plugin: Any = field(repr=False)


def parse(address: str) -> Destination:
    """Return where an address leads, refusing what is seen to be forbidden without a look-up."""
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
        if is_private(host):
            raise _private()
    return Destination(service, host, plugin)


def require_public(destination: Destination) -> None:
    """Look the host up. Asked before every send, since what a name points at can change."""
    if settings.SKILLS_NOTICES_ALLOW_PRIVATE or not destination.host:
        return
    if any(map(is_private, look_up(destination.host))):
        raise _private()


def _keep_back(record: logging.LogRecord) -> bool:
    if (messages := _kept.get()) is not None:
        messages.append(record.getMessage())
    return False


def _plugin(address: str) -> tuple[Channel.Service, Any]:
    # Imported here, so that only a process that deals with notices pays for it.
    from apprise import AppriseAsset
    from apprise.plugins.email import NotifyEmail
    from apprise.plugins.slack import NotifySlack
    from apprise.plugins.workflows import NotifyWorkflows

    silence()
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
            if arguments["schema"] == "mailtos" and arguments.get("port") == IMPLICIT_TLS_PORT:
                arguments.setdefault("secure_mode", "ssl")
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
