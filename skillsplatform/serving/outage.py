"""The console's answer when a server that it needs is down."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults


def server_error(request: HttpRequest) -> HttpResponse:
    from redis import RedisError

    if not isinstance(sys.exception(), OperationalError | InterfaceError | RedisError):
        return defaults.server_error(request)
    # Rendered without the request, whose user and session would be looked up again.
    return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "5"})
