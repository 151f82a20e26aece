"""Who may open a page. Every console view states its rule with one of these decorators."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, Literal, cast

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.forms import BaseForm
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseForbidden,
    HttpResponseNotAllowed,
    QueryDict,
)
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from accounts.actors import Actor
from accounts.models import Membership, Tenant
from accounts.permissions import Action, Target, require
from core.refusals import UNSTORABLE, Refusal
from skillsplatform.console.forms.refused import hold, previous_page, send_back
from skillsplatform.console.owners import Finder

View = Callable[..., HttpResponseBase]

# Refusals that no change to a form can mend, so they get a page of their own.
_ERROR_PAGES = {"not_found": 404, "role_missing": 403, "not_owner": 403}


class TenantRequest(HttpRequest):
    """A member's request for a page of their tenant."""

    actor: Actor
    tenant: Tenant
    membership: Membership
    thing: Target
    htmx: HtmxDetails


TenantView = Callable[Concatenate[TenantRequest, ...], HttpResponseBase]


@dataclass(frozen=True, slots=True)
class Rule:
    """Kept on each view as `access`, where the test that walks every address reads it."""

    who: Action | Literal["anyone", "signed in"]
    methods: Sequence[str]


def requires(
    action: Action, owner: Finder | None = None, *, methods: Sequence[str] = ("GET",)
) -> Callable[[TenantView], View]:
    """For members who may do `action`. The view is not passed the address's `tenant`.

    `owner`, from `owners.py`, finds whose thing the page is about. Both `action` and the template's
    `may` are then asked about that.
    """

    def decorate(view: TenantView) -> View:
        @wraps(view)
        def enter(request: HttpRequest, /, *, tenant: str, **kwargs: Any) -> HttpResponseBase:
            member_request = _enter_tenant(request, tenant)
            named = next(iter(kwargs.values()), None)
            member_request.thing = owner(member_request.tenant, named) if owner else None
            require(member_request.actor, action, member_request.thing)
            return view(member_request, **kwargs)

        return _guarded(enter, Rule(action, methods))

    return decorate


def signed_in(*, methods: Sequence[str] = ("GET",)) -> Callable[[View], View]:
    return lambda view: _guarded(view, Rule("signed in", methods))


def public(*, methods: Sequence[str] = ("GET",)) -> Callable[[View], View]:
    return lambda view: _guarded(view, Rule("anyone", methods))


def done(request: TenantRequest, message: str, page: str, *args: object) -> HttpResponse:
    """Report a success, and redirect to the tenant's page with that URL name and arguments."""
    messages.success(request, message)
    return redirect(page, request.tenant, *args)


def posted(request: HttpRequest) -> QueryDict | None:
    """Return the data to bind a form to, or None if the page is only being opened."""
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals_on(form: BaseForm, field: str | None = None) -> Iterator[None]:
    """Show a service's refusal on a validated form, so that what was typed is kept."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code in _ERROR_PAGES:
            raise
        form.add_error(None if refusal.code == "consequences_changed" else field, refusal.detail)


def _guarded(view: View, rule: Rule) -> View:
    allowed = [*rule.methods, "HEAD"] if "GET" in rule.methods else rule.methods

    @wraps(view)
    def guard(request: HttpRequest, /, **kwargs: Any) -> HttpResponseBase:
        if rule.who != "anyone" and not request.user.is_authenticated:
            return hold(request, "You are signed out.") or _to_sign_in(request)
        if request.method not in allowed:
            return HttpResponseNotAllowed(allowed)
        try:
            _require_storable(request)
            response = view(request, **kwargs)
        except Refusal as refusal:
            response = _refused(request, refusal)
        if not response.has_header("Cache-Control"):
            add_never_cache_headers(response)
        return response

    guard.access = rule  # type: ignore[attr-defined]
    return guard


def _to_sign_in(request: HttpRequest) -> HttpResponseBase:
    if "HX-Request" in request.headers:
        # Otherwise the sign-in page would be swapped into a corner of the old one.
        return HttpResponseForbidden() if request.method == "POST" else HttpResponseClientRefresh()
    # Signing in ends with a GET, which an address that only takes POST would refuse.
    page = previous_page(request) if request.method == "POST" else request.get_full_path()
    return redirect_to_login(page)


def _enter_tenant(request: HttpRequest, slug: str) -> TenantRequest:
    members = Membership.objects.select_related("tenant", "user")
    membership = members.filter(user=request.user.pk, tenant__slug=slug).first()
    if membership is None:
        raise Refusal("not_found", "There is no such page, or you are not a member of its tenant.")
    request = cast(TenantRequest, request)
    request.membership = membership
    request.tenant = membership.tenant
    request.actor = Actor.member(membership)
    return request


def _require_storable(request: HttpRequest) -> None:
    fields = [*request.GET.lists(), *request.POST.lists()]
    texts = [request.path, *(text for name, values in fields for text in (name, *values))]
    if any(map(UNSTORABLE.search, texts)):
        raise Refusal(
            "invalid_request", "The address or form holds a NUL or a broken character. Remove it."
        )


def _refused(request: HttpRequest, refusal: Refusal) -> HttpResponseBase:
    # A preview's refusal leaves the page as it is, since its owner is typing there.
    if request.method == "POST" and not (
        refusal.code in _ERROR_PAGES or "HX-Request" in request.headers
    ):
        return send_back(request, previous_page(request), refusal.detail)
    status = _ERROR_PAGES.get(refusal.code, 400)
    held = hold(request, refusal.detail, status)
    return held or render(request, f"{status}.html", {"detail": refusal.detail}, status=status)
