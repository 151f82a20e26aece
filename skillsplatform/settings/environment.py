"""Reading the environment, with errors that name the variable."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


class Environment(environ.Env):  # type: ignore[misc]
    names_read: set[str] = set()

    def get_value(self, var: str, cast: Any = None, **options: Any) -> Any:
        self.names_read.add(var)
        # Taken as it stands: the base class reads a secret that starts with $ as another's name.
        if var in os.environ:
            return self.parse_value(os.environ[var], cast)
        return super().get_value(var, cast, **options)


env = Environment()

DATA_DIR = Path(env.str("SKILLS_DATA_DIR", "") or user_data_path("skillsplatform"))
try:
    DATA_DIR = DATA_DIR.expanduser().resolve()
except RuntimeError as error:
    raise ImproperlyConfigured(f"SKILLS_DATA_DIR: cannot find {DATA_DIR}. {error}") from error


def switch(name: str, default: bool = False) -> bool:
    """A misspelt value stops start-up, where a lenient reader would quietly mean "off"."""
    value = env.str(name, "").strip().lower()
    if value not in {"", "true", "false", "1", "0"}:
        raise ImproperlyConfigured(f"{name} must be true or false, not {value!r}.")
    return value in {"true", "1"} if value else default


def whole_number(name: str, default: int, *, least: int = 0, most: int = 10**9) -> int:
    value = env.str(name, "").strip() or str(default)
    if not (value.isdecimal() and len(value) < 20 and least <= int(value) <= most):
        raise ImproperlyConfigured(
            f"{name} must be a whole number from {least} to {most:,}, not {value!r}."
        )
    return int(value)


def address(name: str, schemes: set[str], example: str) -> SplitResult | None:
    """The error leaves the value out, since it may hold a password."""
    value: str = env.str(name, "").strip()
    if not value:
        return None
    with suppress(ValueError):
        url = urlsplit(value)
        if url.scheme in schemes and url.port != 0 and "#" not in value:
            return url
    raise ImproperlyConfigured(
        f"{name} must be an address such as {example}, with any special characters percent-encoded."
    )


def data_folder() -> Path:
    """The embedded deployment's folder, made on first use and private to its owner."""
    try:
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"SKILLS_DATA_DIR: cannot use {DATA_DIR} as a folder ({error.strerror})."
        ) from error
    return DATA_DIR
