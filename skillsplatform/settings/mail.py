"""The mail server that carries invitations and password resets."""

from email.utils import parseaddr
from urllib.parse import unquote

from django.core.exceptions import ImproperlyConfigured

from .environment import address, text

_IMPLICIT_TLS_PORT = 465

_server = address("SKILLS_MAIL_URL", {"smtp", "smtps"}, "smtp://USER:PASSWORD@HOST:587")
_sender = text("SKILLS_MAIL_FROM")
SKILLS_MAIL = _server is not None
PASSWORD_RESET_TIMEOUT = 3600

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
