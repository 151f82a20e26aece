"""Which server to call and with which token, and the calls themselves."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlencode

import httpx2

from skillsctl.errors import Failure
from skillsctl.state import read_json, state_path, write_json
from skillsplatform_client._api import Api, Flow, blocking, http_options, route

__all__ = ["route"]  # Passed on, so that the commands need only this module.

Body = Mapping[str, Any] | None
Json = dict[str, Any]


@dataclass(frozen=True)
class Login:
    url: str
    token: str = field(repr=False)


def current_login() -> Login:
    """Return the login from SKILLS_URL and SKILLS_TOKEN if both are set, or else the saved one."""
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
        saved = read_json(_login_path())
        return None if saved is None else Login(str(saved["url"]), str(saved["token"]))
    except (ValueError, KeyError, TypeError):
        raise Failure(f"{_login_path()} is damaged. Run `skillsctl login URL` again.") from None


def is_signed_in() -> bool:
    return _login_path().exists()


def save_login(login: Login) -> None:
    write_json(_login_path(), asdict(login))


def forget_login() -> None:
    _login_path().unlink(missing_ok=True)


def root_of(url: str) -> str:
    return url.strip().rstrip("/").removesuffix("/api/v1")


class Server:
    """A connection to the server's /api/v1. A failed call raises `Refused` or `Unavailable`."""

    def __init__(
        self, login: Login | None = None, *, timeout: float = 30, retries: int = 2
    ) -> None:
        self.login = login or current_login()
        options = http_options(self.login.url, self.login.token, timeout)
        try:
            self._http = httpx2.Client(**options)
        except OSError as error:
            raise _unusable("SSL_CERT_(FILE|DIR)", "certificates", error) from None
        except (ImportError, ValueError, httpx2.InvalidURL):
            why = (
                "give an http:// or https:// address, or for SOCKS install socksio beside skillsctl"
            )
            raise _unusable("(ALL|HTTPS?|NO)_PROXY", "proxy", why) from None
        self._api = Api(self._http, retries)

    @blocking
    def json(self, method: str, path: str, body: Body = None) -> Flow[Any]:
        return self._api.json(method, path, body)

    @blocking
    def form(self, path: str, parts: Mapping[str, Any]) -> Flow[Any]:
        return self._api.form(path, parts)

    @blocking
    def no_content(self, method: str, path: str, body: Body = None) -> Flow[None]:
        return self._api.no_content(method, path, body)

    @blocking
    def send(self, method: str, path: str, body: Body = None) -> Flow[httpx2.Response]:
        return self._api.send(method, path, body)

    def pages(self, path: str, query: Mapping[str, str]) -> Iterator[Json]:
        """Yield each page of a list. Only the query of `next` is taken, and never its host."""
        following = urlencode(query, errors="replace")
        while following:
            yield (page := self.json("GET", f"{path}?{following}"))
            following = (page["next"] or "").partition("?")[2]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self._http.close()


def _unusable(variables: str, what: str, why: object) -> Failure:
    names = sorted(name for name in os.environ if re.fullmatch(variables, name.upper()))
    return Failure(f"The {what} in {' or '.join(names) or 'this system'} cannot be used: {why}.")


def _login_path() -> Path:
    return Path(state_path("login.json"))
