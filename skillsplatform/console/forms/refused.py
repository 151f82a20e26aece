"""A refused form returns to its page, with the cause and with what was typed."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.functional import SimpleLazyObject
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.csrf import csrf_failure

# The secrets in a tenant's forms. A notice channel's address is typed as a password.
NEVER_HELD = {"csrfmiddlewaretoken", "address"}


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


def previous_page(request: HttpRequest) -> str:
    """Return the page of ours that sent the request, or else the home page."""
    page = request.headers.get("Referer", "")
    ours = "/" in page and url_has_allowed_host_and_scheme(page, {request.get_host()})
    return page if ours else "/"


def hold(request: HttpRequest, why: str, status: int = 409) -> HttpResponse | None:
    """Return a page that holds a tenant's form until it can be sent again. Nothing is stored.

    Return None if the tab has a draft of the form, or if no page of ours sent it.
    """
    ours = {f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS}
    sent = request.POST and request.headers.get("Origin") in ours and request.path.startswith("/t/")
    if not sent or "has_draft" in request.POST or "HX-Request" in request.headers:
        return None
    fields = [(n, v) for n, values in request.POST.lists() if n not in NEVER_HELD for v in values]
    page = render(request, "held.html", {"why": why, "fields": fields}, status=status)
    page["Cache-Control"] = "no-store"
    return page


def expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Answer a wrong CSRF token, which each open form has once anyone signs in again.

    The form may be another person's, so the session gets none of it. It stays in its own tab.
    """
    if held := hold(request, "This form has expired."):
        return held
    page = previous_page(request)
    # Without cookies, a tenant's page leads to signing in. Any other could not show the message.
    mute = not request.COOKIES and not request.path.startswith("/t/")
    if page == "/" or mute or "HX-Request" in request.headers:
        return csrf_failure(request, reason)
    messages.error(request, "This form has expired, so nothing was sent. Send it again.")
    return HttpResponseRedirect(page)
