"""Accounts that share an address: choosing among them at sign-in, and making them one."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.merging import accounts_of, has_second_factor, join_own_account
from accounts.models import Tenant, User

_OPENED = "accounts_opened"


def choose(request: HttpRequest, user: User, password: str) -> User:
    """The best guarded of the accounts that this password opens. The session notes them all."""
    opened = [
        each for each in accounts_of(user.email) if each == user or each.check_password(password)
    ]
    if len(opened) < 2:
        return user
    request.session[_OPENED] = [each.get_session_auth_hash() for each in opened]
    opened[0].backend = user.backend  # type: ignore[attr-defined]
    return opened[0]


def join_those_opened(request: HttpRequest, user: User) -> None:
    """Once signing in is complete, so that a password alone changes no guarded account."""
    opened = request.session.pop(_OPENED, [])
    if user.get_session_auth_hash() not in opened:
        return
    for other in accounts_of(user.email).exclude(pk=user.pk):
        if other.get_session_auth_hash() not in opened:
            continue
        if has_second_factor(other):
            text = 'Your other account needs a code of its own. <a href="{}">Join it to this</a>'
            messages.warning(request, format_html(text, reverse("accounts_join")))
        else:
            tell_joined(request, join_own_account(user, other))


def tell_joined(request: HttpRequest, gained: Sequence[Tenant]) -> None:
    reach = f" This sign-in also opens {', '.join(map(str, gained))}." if gained else ""
    messages.success(request, f"Your two accounts are now one.{reach}")
