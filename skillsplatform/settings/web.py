"""The public address, the secret key, and what browsers are told."""

import secrets
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from filelock import FileLock

from .data import KEEPS_LOCAL_STATE
from .environment import address, data_folder, verbatim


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

_EXAMPLE = "https://skills.example.com"
_public = address("SKILLS_PUBLIC_URL", {"http", "https"}, _EXAMPLE) or urlsplit(
    "http://127.0.0.1:8000"
)
_host, _ = split_domain_port(_public.netloc)
if not _host or _public.path.strip("/") or _public.query:
    raise ImproperlyConfigured(
        f"SKILLS_PUBLIC_URL must be an ASCII address with no path, such as {_EXAMPLE}."
    )
SKILLS_PUBLIC_URL = f"{_public.scheme}://{_public.netloc.lower()}"

ALLOWED_HOSTS = [_host, "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SKILLS_PUBLIC_URL]
CSRF_FAILURE_VIEW = "skillsplatform.console.presses.refused.expired"
if _public.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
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
