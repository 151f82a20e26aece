"""Reading the environment, with errors that name the variable."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

names_read: set[str] = set()


def verbatim(name: str) -> str:
    names_read.add(name)
    return os.environ.get(name, "")


def text(name: str) -> str:
    return verbatim(name).strip()


DATA_DIR = Path(verbatim("SKILLS_DATA_DIR") or user_data_path("skillsplatform"))
try:
    DATA_DIR = DATA_DIR.expanduser().resolve()
except RuntimeError as error:
    raise ImproperlyConfigured(f"SKILLS_DATA_DIR: cannot find {DATA_DIR}. {error}") from error


def switch(name: str, default: bool = False) -> bool:
    """Return a true-or-false setting. A misspelt value stops start-up, and never means "off"."""
    value = text(name).lower()
    if value not in {"", "true", "false", "1", "0"}:
        raise ImproperlyConfigured(f"{name} must be true or false, not {value!r}.")
    return value in {"true", "1"} if value else default


def whole_number(name: str, default: int, *, least: int = 0, most: int = 10**9) -> int:
    value = text(name) or str(default)
    if not (value.isdecimal() and len(value) < 20 and least <= int(value) <= most):
        raise ImproperlyConfigured(
            f"{name} must be a whole number from {least} to {most:,}, not {value!r}."
        )
    return int(value)


def address(
    name: str, schemes: set[str], example: str, *, several: bool = False
) -> SplitResult | None:
    """Return a setting as a URL. An error leaves the value out, since it may hold a password."""
    value = text(name)
    if not value:
        return None
    with suppress(ValueError):
        # `urlsplit` refuses an IPv6 address among others, so `servers` is left to read them.
        url = urlsplit(value.replace("[", "%5B").replace("]", "%5D") if several else value)
        ports = [server.port for server in (servers(url) if several else [url])]
        if url.scheme in schemes and 0 not in ports and "#" not in value:
            return url
    raise ImproperlyConfigured(
        f"{name} must be an address such as {example}, with any special characters percent-encoded."
    )


def servers(url: SplitResult) -> list[SplitResult]:
    """Each HOST:PORT of an address that lists them with commas."""
    listed = url.netloc.rpartition("@")[2].replace("%5B", "[").replace("%5D", "]")
    return [urlsplit(f"//{server}") for server in listed.split(",")]


def data_folder() -> Path:
    """Return the embedded deployment's folder, made on first use and private to its owner."""
    try:
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"SKILLS_DATA_DIR: cannot use {DATA_DIR} as a folder ({error.strerror})."
        ) from error
    return DATA_DIR
