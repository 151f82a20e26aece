"""Reading the environment, with errors that name the variable."""

from pathlib import Path

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

env = environ.Env()

DATA_DIR = Path(env.str("SKILLS_DATA_DIR", "") or user_data_path("skillsplatform"))
DATA_DIR = DATA_DIR.expanduser().resolve()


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


def data_folder() -> Path:
    """The embedded deployment's folder, made on first use and private to its owner."""
    try:
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"SKILLS_DATA_DIR: cannot use {DATA_DIR} as a folder ({error.strerror})."
        ) from error
    return DATA_DIR
