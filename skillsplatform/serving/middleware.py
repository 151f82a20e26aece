"""What surrounds every request. This is on the hot path: microseconds, and no network."""

import logging
import random
import re
import sys
import time
from collections.abc import Callable
from uuid import UUID

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.views import defaults

from accounts.audit import request_id
from core.database import outage_in
from core.refusals import Refusal
from skillsplatform.api.problems import problem
from skillsplatform.serving import connections, probes
from skillsplatform.serving.bridge import MAX_BODY_BYTES, NO_ROOM
from skillsplatform.serving.logs import route_of

logger = logging.getLogger("skillsplatform.requests")

View = Callable[[HttpRequest], HttpResponseBase]
_USABLE_ID = re.compile(r"[A-Za-z0-9_.-]{1,64}")


class ServingMiddleware:
    """Comes first, so that probes, which know only an IP address, meet no host check."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response
        self.probes: dict[str, View] = {"/healthz": probes.health, "/readyz": probes.readiness}
        self.observe = None
        if settings.SKILLS_METRICS_TOKEN:
            from skillsplatform.serving import metrics

            self.probes["/metrics"] = metrics.scrape
            self.observe = metrics.observe

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        started = time.perf_counter()
        if probe := self.probes.get(request.path):
            return probe(request)
        if settings.SECURE_SSL_REDIRECT:
            # Unless it says otherwise, the proxy was reached over HTTPS. A redirect would loop.
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        given = request.META.get("HTTP_X_REQUEST_ID", "")
        current = given if _USABLE_ID.fullmatch(given) else f"{random.getrandbits(128):032x}"
        previous = request_id.set(current)
        try:
            response = _refuse_at_once(request) or self.get_response(request)
            response["X-Request-ID"] = current
            self._record(request, response.status_code, time.perf_counter() - started)
        finally:
            request_id.reset(previous)
        return response

    def _record(self, request: HttpRequest, status: int, seconds: float) -> None:
        route = route_of(request)
        if self.observe:
            self.observe(request.method, route, status, seconds)
        level = logging.INFO if status < 500 else logging.ERROR
        if logger.isEnabledFor(level):
            arguments = request.resolver_match.kwargs if request.resolver_match else {}
            facts = {
                **{name: value for name, value in arguments.items() if isinstance(value, UUID)},
                "method": request.method,
                "route": route,
                "status": status,
                "ms": round(seconds * 1000, 1),
            }
            logger.log(level, "request", extra={"facts": facts})


def server_error(request: HttpRequest) -> HttpResponse:
    from redis import RedisError

    error = sys.exception()
    if isinstance(error, RedisError):
        del caches["default"]  # Its connections may be to a server that is now a replica.
    elif not outage_in(error):
        return defaults.server_error(request)
    # Rendered without the request, whose user and session would be looked up again.
    return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "5"})


def _refuse_at_once(request: HttpRequest) -> HttpResponse | None:
    """Return a refusal if the database is silent or the body was left unread, or else None."""
    length = request.META.get("CONTENT_LENGTH") or "0"
    if connections.silence.is_set():
        refusal = Refusal("unavailable", f"{connections.SILENT} Try again.")
    elif NO_ROOM in request.META:
        refusal = Refusal("unavailable", "The server has no room for this upload now. Try again.")
    elif length.isdecimal() and int(length) > MAX_BODY_BYTES:
        detail = f"The body is over the limit of {MAX_BODY_BYTES >> 20} MiB. Split the upload."
        refusal = Refusal("too_large", detail)
    else:
        return None
    response = problem(refusal)
    if "text/html" in request.META.get("HTTP_ACCEPT", ""):
        page = "503.html" if connections.silence.is_set() else "400.html"
        response.content = render_to_string(page, {"detail": refusal.detail})
        response["Content-Type"] = "text/html; charset=utf-8"
    return response
