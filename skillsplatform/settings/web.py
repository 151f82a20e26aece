"""The public address, the secret key, what browsers are told, logs, metrics and the rate limit."""

import secrets
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from filelock import FileLock

from .data import KEEPS_LOCAL_STATE
from .environment import address, data_folder, text, verbatim, whole_number

_EXAMPLE = "https://skills.example.com"
_public = address("SKILLS_PUBLIC_URL", {"http", "https"}, _EXAMPLE) or urlsplit(
    "http://127.0.0.1:8000"
)
_host, _ = split_domain_port(_public.netloc)
SKILLS_PUBLIC_URL = f"{_public.scheme}://{_public.netloc.lower()}"

ALLOWED_HOSTS = [_host, "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SKILLS_PUBLIC_URL]
CSRF_FAILURE_VIEW = "skillsplatform.console.forms.refused.expired"
X_FRAME_OPTIONS = "DENY"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'none'"],
        "script-src": ["'self'"],
        "style-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "connect-src": ["'self'"],
        "form-action": ["'self'"],
        "base-uri": ["'none'"],
        "frame-ancestors": ["'none'"],
    }
}

# Room for an agent's largest package (1 MiB) with every character escaped.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

SKILLS_RATE_LIMIT = whole_number("SKILLS_RATE_LIMIT", 300_000)
SKILLS_METRICS_TOKEN = text("SKILLS_METRICS_TOKEN")

_level = text("SKILLS_LOG_LEVEL").upper() or "INFO"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "skillsplatform.serving.logs.JsonFormatter"}},
    "filters": {"exceptions": {"()": "skillsplatform.serving.logs.ExceptionsOnly"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    # Below warnings, libraries log addresses and payloads.
    "root": {"handlers": ["stderr"], "level": "ERROR" if _level == "ERROR" else "WARNING"},
    "loggers": {
        **{
            app: {"level": _level}
            for app in ("accounts", "approvals", "outcomes", "skills", "skillsplatform")
        },
        "django": {"handlers": [], "level": "NOTSET"},
        # Every request has its own line already.
        "django.request": {"level": "ERROR", "filters": ["exceptions"]},
    },
}


def _generated_secret_key() -> str:
    if not (KEEPS_LOCAL_STATE or verbatim("SKILLS_DATA_DIR")):
        raise ImproperlyConfigured(
            "Set SKILLS_SECRET_KEY to 50 or more random characters, the same for every server and "
            "worker. `openssl rand -hex 32` prints such a key."
        )
    path = data_folder() / "secret_key"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists() or not path.read_text():
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()


SECRET_KEY = verbatim("SKILLS_SECRET_KEY") or _generated_secret_key()

if not _host or _public.path.strip("/") or _public.query:
    raise ImproperlyConfigured(
        f"SKILLS_PUBLIC_URL must be an ASCII address with no path, such as {_EXAMPLE}."
    )

if _public.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

if _level not in {"INFO", "WARNING", "ERROR"}:
    raise ImproperlyConfigured(f"SKILLS_LOG_LEVEL must be info, warning or error, not {_level!r}.")
