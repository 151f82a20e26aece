"""A refused form returns to its page, with the cause and with what was typed."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.functional import SimpleLazyObject
from django.views.csrf import csrf_failure


def send_back(request: HttpRequest, page: str, why: str) -> HttpResponseRedirect:
    """Redirect to `page` with an error. It gets the fields in `typed`, unless any is sensitive."""
    messages.error(request, why)
    if request.user.is_authenticated and not hasattr(request, "sensitive_post_parameters"):
        request.session["typed"] = {urlsplit(page).path: request.POST.dict()}
    return HttpResponseRedirect(page)


def has_typed(request: HttpRequest) -> bool:
    return request.path in request.session.get("typed", {})


def take_typed(request: HttpRequest) -> dict[str, str]:
    return request.session.pop("typed")[request.path] if has_typed(request) else {}


def typed_context(request: HttpRequest) -> dict[str, Any]:
    """The context processor that gives a page `typed`, once."""
    return {"typed": SimpleLazyObject(lambda: take_typed(request))}


def keeps_on_sign_out(request: HttpRequest) -> bool:
    """Return whether one of our own pages sent a form that is to outlive a sign-out.

    Its field `keep_on_sign_out` names the one that holds the person's text.
    """
    ours = {f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS}
    return request.headers.get("Origin") in ours and "keep_on_sign_out" in request.POST


def hold(request: HttpRequest, why: str = "You are signed out.") -> HttpResponse:
    """Return a page that holds the form until it can be sent again. Nothing is stored."""
    if "HX-Request" in request.headers:
        return HttpResponse(status=204)
    fields = request.POST.dict()
    shown = request.POST.get("keep_on_sign_out", "")
    context = {
        "why": why,
        "shown": shown,
        "text": fields.get(shown),
        "hidden": [(n, fields[n]) for n in fields if n not in {shown, "do", "csrfmiddlewaretoken"}],
    }
    return render(request, "held.html", context, status=409)


def expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Answers a wrong CSRF token, which each open form has once its owner signs in again."""
    if not keeps_on_sign_out(request):
        return csrf_failure(request, reason)
    if "HX-Request" in request.headers or not request.user.is_authenticated:
        return hold(request)
    why = "You have signed in again, so nothing was sent. Your text is here."
    return send_back(request, request.get_full_path(), why)
