"""Log lines as JSON, without the things that may hold a secret or a skill's text.

Those are a request's path and query, which give way to its route, and most exceptions' messages.
"""

import logging
import os
import traceback
from datetime import UTC, datetime
from typing import Any

import orjson
from django.http import HttpRequest

from core.database import outage_in


class JsonFormatter(logging.Formatter):
    """Give `extra={"facts": {...}}` to add fields to a line."""

    def format(self, record: logging.LogRecord) -> str:
        # Logging is set up before any model may be imported.
        from accounts.audit import request_id

        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _message(record).encode(errors="replace").decode(),
            **getattr(record, "facts", {}),
        }
        if current := request_id.get():
            line["request_id"] = current
        if record.exc_info and record.exc_info[1]:
            line["exception"] = _causes(record.exc_info[1])
        return orjson.dumps(line, default=str).decode()


class ExceptionsOnly(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        return bool(record.exc_info)


def route_of(request: HttpRequest) -> str:
    match = request.resolver_match
    return f"/{match.route.removeprefix('^')}" if match else "other"


def _message(record: logging.LogRecord) -> str:
    args, request = record.args, getattr(record, "request", None)
    if isinstance(request, HttpRequest) and isinstance(args, tuple) and args:
        # Each of Django's messages about a request ends with its path.
        return str(record.msg) % (*args[:-1], route_of(request))
    if record.name == "celery.app.trace" and isinstance(args, dict):
        return f"Task {args.get('name')} {args.get('description', 'ended')}"
    return record.getMessage()


def _causes(error: BaseException | None) -> list[dict[str, object]]:
    causes: list[dict[str, object]] = []
    while error is not None and len(causes) < 5:
        frames = traceback.walk_tb(error.__traceback__)
        causes.append(
            {
                "type": f"{type(error).__module__}.{type(error).__qualname__}",
                **_safe_detail(error),
                "stack": [f"{f.f_code.co_filename}:{n} in {f.f_code.co_name}" for f, n in frames],
            }
        )
        error = error.__cause__ or error.__context__
    return causes


def _safe_detail(error: BaseException) -> dict[str, str]:
    """What the database or the system says of an outage quotes no data."""
    if outage_in(error):
        return {"detail": str(error).partition("\n")[0]}
    return (
        {"detail": os.strerror(error.errno)} if isinstance(error, OSError) and error.errno else {}
    )
