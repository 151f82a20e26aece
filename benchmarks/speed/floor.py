"""The least that an open or a load could cost: an empty DRF view that runs their statements.

These routes are served beside the product's. Each watches a real call once, and from then on
repeats its statements for another session, prepared as the product prepares them. It reads no
body, checks nothing, and replies with an id.
"""

from collections.abc import Callable
from functools import cache
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.tokens import authenticate
from core.database import new_id
from core.statements import _execute
from skills.sessions.loading import load
from skills.sessions.opening import open_session
from skillsplatform import urls

Script = list[tuple[str, list[Any], list[int]]]
"""Statements, each with its values and the places of the session's id among them."""


class FloorView(APIView):
    authentication_classes = ()

    def post(
        self, request: Request, agent: str, name: str = "", id: UUID | None = None
    ) -> Response:
        session, database = id or new_id(), connections[DEFAULT_DB_ALIAS]
        for sql, values, places in _script(request.META["HTTP_AUTHORIZATION"], agent, name):
            given = values.copy()
            for place in places:
                given[place] = session
            cursor = _execute(database, sql, given)
            assert cursor.fetchall() if sql.startswith("SELECT") else cursor.rowcount
        return Response({"id": str(session)})


@cache
def _script(authorization: str, agent: str, name: str) -> Script:
    secret = authorization.removeprefix("Bearer ")

    def open_one() -> UUID:
        return open_session(actor=authenticate(secret), agent=agent).id

    def load_in(session: UUID) -> UUID:
        load(actor=authenticate(secret), session_id=session, name=name)
        return session

    first, second = open_one(), open_one()  # A process's first calls also fill its caches.
    if not name:
        return _watched(open_one)
    load_in(first)
    return _watched(lambda: load_in(second))


def _watched(call: Callable[[], UUID]) -> Script:
    seen = []

    def note(execute: Any, sql: str, values: Any, many: bool, context: Any) -> Any:
        seen.append((sql, list(values)))
        return execute(sql, values, many, context)

    with connection.execute_wrapper(note):
        session = call()
    return [
        (sql, values, [place for place, value in enumerate(values) if value == session])
        for sql, values in seen
        if not sql.startswith("UPDATE")  # A token's time of last use, which is seldom written.
    ]


urlpatterns = [
    path("api/floor/<agent>", FloorView.as_view()),
    path("api/floor/<agent>/<uuid:id>/<name>", FloorView.as_view()),
    *urls.urlpatterns,
]
