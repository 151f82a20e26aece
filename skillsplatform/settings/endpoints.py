"""Checking the three settings that name a model: NAME_MODEL, NAME_BASE_URL and NAME_API_KEY."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured


def check_endpoint(prefix: str, model: str, base_url: str, key: str, *, needed_by: str) -> None:
    provider, _, name = model.partition(":")
    if provider not in {"anthropic", "openai"} or not name:
        raise ImproperlyConfigured(
            f"{needed_by} needs a model. Set {prefix}_MODEL to anthropic:NAME or openai:NAME. "
            f"For any other chat-completions server, use openai:NAME and set {prefix}_BASE_URL."
        )
    if base_url and not _is_web_address(base_url):
        raise ImproperlyConfigured(
            f"{prefix}_BASE_URL must be an address such as http://127.0.0.1:11434/v1."
        )
    if not (key or base_url):
        raise ImproperlyConfigured(
            f"Set {prefix}_API_KEY to your {provider} key, or {prefix}_BASE_URL to a server that "
            "needs none."
        )
    if not (key.isascii() and key.isprintable()):
        raise ImproperlyConfigured(
            f"{prefix}_API_KEY holds a character that no key has. Copy it again."
        )


def _is_web_address(address: str) -> bool:
    try:
        url = urlsplit(address)
        return url.scheme in {"http", "https"} and bool(url.hostname) and url.port != 0
    except ValueError:
        return False
