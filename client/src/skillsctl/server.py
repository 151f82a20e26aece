"""Calls to the server, with the client's retries and errors."""

from collections.abc import Mapping
from typing import Any, Self

import httpx2

from skillsctl.credentials import Login, current_login
from skillsplatform_client._api import Api, http_options, route
from skillsplatform_client._flows import Flow, blocking

__all__ = ["Server", "route"]

Body = Mapping[str, Any] | None


class Server:
    """Paths are under /api/v1. A call raises `Refused` or `Unavailable`, or gives the reply."""

    def __init__(
        self, login: Login | None = None, *, timeout: float = 30, retries: int = 2
    ) -> None:
        self.login = login or current_login()
        self._http = httpx2.Client(**http_options(self.login.url, self.login.token, timeout))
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

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self._http.close()
