"""A refused form returns to its page, with the cause and with what was typed."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.functional import SimpleLazyObject
from django.utils.http import url_has_allowed_host_and_scheme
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


def previous_page(request: HttpRequest) -> str:
    """Return the page of ours that sent the request, or else the home page."""
    page = request.headers.get("Referer", "")
    ours = "/" in page and url_has_allowed_host_and_scheme(page, {request.get_host()})
    return page if ours else "/"


def expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Answer a wrong CSRF token, which each open form has once anyone signs in again.

    The form may be another person's, so its fields are dropped. Its owner's tab has the draft.
    """
    page = previous_page(request)
    # Without cookies, a tenant's page leads to signing in. Any other could not show the message.
    mute = not request.COOKIES and not request.path.startswith("/t/")
    if page == "/" or mute or "HX-Request" in request.headers:
        return csrf_failure(request, reason)
    messages.error(request, "This form has expired, so nothing was sent. Send it again.")
    return HttpResponseRedirect(page)
