"""Taking API calls straight to their views."""

from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.response import SimpleTemplateResponse
from django.urls import get_resolver

from core.refusals import Refusal
from skillsplatform.api.problems import problem


class ApiShortcut:
    """The middleware after this one serves browsers: static files, cookies, CSRF and sign-in.

    A call with a bearer token needs none of it, and it would be a quarter of an open's cost.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith("/api/"):
            return self.get_response(request)
        response = _answer(request)
        response["Content-Length"] = len(response.content)
        response["Content-Security-Policy"] = "default-src 'none'; frame-ancestors 'none'"
        return response


def _answer(request: HttpRequest) -> HttpResponse:
    try:
        request.get_host()
    except DisallowedHost:
        detail = "This server does not answer to that Host. Use its SKILLS_PUBLIC_URL."
        return problem(Refusal("invalid_request", detail))
    match = request.resolver_match = get_resolver().resolve(request.path_info)
    response: HttpResponse = match.func(request, *match.args, **match.kwargs)
    return response.render() if isinstance(response, SimpleTemplateResponse) else response
