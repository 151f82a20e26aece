"""Which server to call, and with which token."""

import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

from skillsctl.errors import Failure
from skillsctl.state import read_json, state_path, write_json


@dataclass(frozen=True)
class Login:
    url: str
    token: str = field(repr=False)


def current_login() -> Login:
    """SKILLS_URL and SKILLS_TOKEN if both are set, or else the saved login."""
    if login := environment_login():
        return login
    saved, url = saved_login(), os.environ.get("SKILLS_URL", "").strip()
    if saved is None:
        raise Failure(
            "This computer is not signed in. Run `skillsctl login URL`, or set both SKILLS_URL "
            "and SKILLS_TOKEN."
        )
    if url and root_of(url) != saved.url:
        raise Failure(
            f"SKILLS_URL is {url}, but this computer is signed in to {saved.url}. "
            "Set SKILLS_TOKEN too, or unset SKILLS_URL."
        )
    return saved


def environment_login() -> Login | None:
    url, token = (os.environ.get(name, "").strip() for name in ("SKILLS_URL", "SKILLS_TOKEN"))
    return Login(root_of(url), token) if url and token else None


def saved_login() -> Login | None:
    try:
        saved = read_json(_path())
        return None if saved is None else Login(str(saved["url"]), str(saved["token"]))
    except (ValueError, KeyError, TypeError):
        raise Failure(f"{_path()} is damaged. Run `skillsctl login URL` again.") from None


def save_login(login: Login) -> None:
    write_json(_path(), asdict(login))


def forget_login() -> None:
    _path().unlink(missing_ok=True)


def root_of(url: str) -> str:
    return url.strip().rstrip("/").removesuffix("/api/v1")


def _path() -> Path:
    return Path(state_path("login.json"))
