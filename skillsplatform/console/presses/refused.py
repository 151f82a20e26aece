"""A refused press returns to its page, with the cause and with what was typed."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponseRedirect
from django.utils.functional import SimpleLazyObject


def send_back(request: HttpRequest, page: str, why: str) -> HttpResponseRedirect:
    """The page's template finds the form's fields in `typed`, unless any is marked sensitive."""
    messages.error(request, why)
    if request.user.is_authenticated and not hasattr(request, "sensitive_post_parameters"):
        request.session["typed"] = {urlsplit(page).path: request.POST.dict()}
    return HttpResponseRedirect(page)


def typed_context(request: HttpRequest) -> dict[str, Any]:
    """The context processor that gives a page `typed`, once."""

    def take() -> dict[str, str]:
        waits = request.path in request.session.get("typed", {})
        return request.session.pop("typed")[request.path] if waits else {}

    return {"typed": SimpleLazyObject(take)}
