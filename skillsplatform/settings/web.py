"""The public address, the secret key, and what browsers are told."""

import secrets
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from .environment import data_folder, env


def _generated_secret_key() -> str:
    path = data_folder() / "secret_key"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists() or not path.read_text():
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()


SECRET_KEY = env.str("SKILLS_SECRET_KEY", "") or _generated_secret_key()

SKILLS_PUBLIC_URL = env.str("SKILLS_PUBLIC_URL", "").rstrip("/") or "http://127.0.0.1:8000"
_public = urlsplit(SKILLS_PUBLIC_URL)
if _public.scheme not in {"http", "https"} or not _public.hostname or _public.path:
    raise ImproperlyConfigured(
        "SKILLS_PUBLIC_URL must be an address with no path, such as https://skills.example.com."
    )

ALLOWED_HOSTS = [_public.hostname, "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SKILLS_PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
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
