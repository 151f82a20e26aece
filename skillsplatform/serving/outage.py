"""The console's answer when a server that it needs is down."""

import sys

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from accounts.sql.outages import outage_in


def server_error(request: HttpRequest) -> HttpResponse:
    from redis import RedisError

    error = sys.exception()
    if isinstance(error, RedisError):
        del caches["default"]  # Its connections may be to a server that is now a replica.
    elif not outage_in(error):
        return defaults.server_error(request)
    # Rendered without the request, whose user and session would be looked up again.
    return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "5"})
