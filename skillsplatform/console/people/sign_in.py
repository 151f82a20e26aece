"""Signing in through django-allauth: its adapters and forms, and accounts that share an address."""

import logging
from collections.abc import Sequence
from typing import Any

import requests
from allauth.account import forms as account
from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.mfa.base import forms as mfa
from allauth.mfa.totp import forms as totp
from allauth.mfa.totp.internal.auth import SECRET_SESSION_KEY
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.duplicates import accounts_of, has_second_factor, join_own_account
from accounts.members import clean_email
from accounts.models import Tenant, User
from accounts.recovery import attempts_key
from actions import sign_in
from core.refusals import Refusal

_OPENED, _GROUPS = "accounts_opened", "provider_groups"

logger = logging.getLogger(__name__)

PASSWORD_RULE = "At least 12 characters."


def tell_joined(request: HttpRequest, gained: Sequence[Tenant]) -> None:
    reach = f" This sign-in also opens {', '.join(map(str, gained))}." if gained else ""
    messages.success(request, f"Your two accounts are now one.{reach}")


def follow_groups(request: HttpRequest, user: User) -> None:
    """Fill teams from the groups that the provider gave at this session's sign-in, if it did."""
    if _GROUPS in request.session:
        sign_in.follow_groups(user=user, groups=request.session[_GROUPS])


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": "That address and password open no account. Check both.",
        "enter_current_password": "That is not your current password.",
        "incorrect_password": "That is not your password.",
        "too_many_login_attempts": "Too many failed login attempts. Wait five minutes.",
        "rate_limited": "Too many wrong codes. Wait five minutes.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        super().pre_authenticate(request, email=attempts_key(credentials.get("email", "").lower()))

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        user: User | None = super().authenticate(request, **credentials)
        return user and _choose_account(request, user, credentials["password"])

    def reauthenticate(self, user: User, password: str) -> bool:
        # The library's asks for the one account that a password opens, and it may open two.
        opened = super().authenticate(self.request, email=user.email, password=password)
        return opened is not None and (opened == user or user.check_password(password))

    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        _join_opened_accounts(request, user)

    def post_login(self, request: HttpRequest, user: User, **options: Any) -> Any:
        sociallogin = (options["signal_kwargs"] or {}).get("sociallogin")
        if sociallogin and settings.SKILLS_OIDC_GROUPS_CLAIM:
            request.session[_GROUPS] = _groups(request, sociallogin.account.extra_data["userinfo"])
            follow_groups(request, user)
        return super().post_login(request, user, **options)


class SecondFactorAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    error_messages = DefaultMFAAdapter.error_messages | {
        "incorrect_code": "Incorrect code. Each works once, so wait for the app's next one.",
        "cannot_generate_recovery_codes": "Add an authenticator app first.",
    }


class SingleSignOnAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        # The address can ask to link the identity to whoever is signed in. Only signing in is on.
        sociallogin.state["process"] = "login"
        verified = [address.email for address in sociallogin.email_addresses if address.verified]
        if sociallogin.is_existing:
            if verified and sociallogin.user.is_active:
                _follow_address(request, sociallogin.user, verified[0])
            return
        if not verified:
            logger.warning("Single sign-on gave no verified address. See SKILLS_OIDC_TRUST_EMAIL.")
            raise Refusal(
                "role_missing", "The identity provider gave no verified e-mail address for you."
            )
        sociallogin.user = sign_in.link(
            identity=sociallogin.identity, email=clean_email(verified[0]), row=sociallogin.account
        )

    def get_requests_session(self) -> requests.Session:
        session: requests.Session = super().get_requests_session()
        session.hooks["response"].append(_require_success)
        return session

    def on_authentication_error(
        self, request: HttpRequest, provider: object, exception: Exception | None = None, **_: Any
    ) -> None:
        told = " ".join(request.GET.get(key, "") for key in ("error", "error_description")).strip()
        cause = exception and f"{exception} {exception.__cause__ or ''}"
        cause = cause or told or "The attempt expired, or began in another browser."
        logger.warning("Single sign-on failed: %.500s", cause)


class Reworded(forms.Form):
    """One of the library's forms, with `words` for its labels and help, and no placeholders."""

    words: dict[str, tuple[str, str]] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.label, field.help_text = self.words.get(name, (field.label, ""))
            field.widget.attrs.pop("placeholder", None)


class SignInForm(Reworded, account.LoginForm):  # type: ignore[misc]
    pass


class ConfirmForm(Reworded, account.ReauthenticateForm):  # type: ignore[misc]
    pass


class ChangePasswordForm(Reworded, account.ChangePasswordForm):  # type: ignore[misc]
    words = {
        "oldpassword": ("Current password", ""),
        "password1": ("New password", PASSWORD_RULE),
        "password2": ("New password, again", ""),
    }


class CodeForm(Reworded, mfa.AuthenticateForm):  # type: ignore[misc]
    pass


class ConfirmCodeForm(Reworded, mfa.ReauthenticateForm):  # type: ignore[misc]
    pass


class AddAppForm(Reworded, totp.ActivateTOTPForm):  # type: ignore[misc]
    words = {"code": ("Code", "")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # The library makes a key each time the page opens, though the last may be in the app.
        session = context.request.session
        held = session.get(SECRET_SESSION_KEY)
        super().__init__(*args, **kwargs)
        if held:
            self.secret = session[SECRET_SESSION_KEY] = held


class NewPasswordForm(forms.Form):
    _widget = forms.PasswordInput({"autocomplete": "new-password"})

    password = forms.CharField(
        label="Choose a password", help_text=PASSWORD_RULE, strip=False, widget=_widget
    )
    again = forms.CharField(label="Password, again", strip=False, widget=_widget)

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("password") != self.cleaned_data.get("again"):
            self.add_error("again", "The two passwords differ.")
        return self.cleaned_data


def _choose_account(request: HttpRequest, user: User, password: str) -> User:
    """Return the best guarded account that this password opens, noting them all in the session."""
    opened = [
        each for each in accounts_of(user.email) if each == user or each.check_password(password)
    ]
    if len(opened) < 2:
        return user
    request.session[_OPENED] = [each.get_session_auth_hash() for each in opened]
    opened[0].backend = user.backend  # type: ignore[attr-defined]
    return opened[0]


def _join_opened_accounts(request: HttpRequest, user: User) -> None:
    """Join the accounts that the password opened. Call it only once signing in is complete."""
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


def _follow_address(request: HttpRequest, user: User, address: str) -> None:
    """The person is known by subject, so an address that cannot be taken never keeps them out."""
    try:
        email = clean_email(address)
    except Refusal as refusal:
        logger.warning("Single sign-on gave an unusable address: %s", refusal.detail)
        return
    if email != user.email and not sign_in.follow_address(user=user, email=email):
        messages.warning(
            request,
            f"Your provider now calls you {email}, but another member has that address here. "
            f"You stay {user.email} until theirs changes or an admin removes them.",
        )


def _groups(request: HttpRequest, claims: dict[str, Any]) -> list[str]:
    """Return the groups in the claim that the setting names. If it has none to read, say why."""
    name = settings.SKILLS_OIDC_GROUPS_CLAIM
    value: Any = claims
    for key in [name] if name in claims else name.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    groups = [value] if isinstance(value, str) else value
    if isinstance(groups, list) and all(isinstance(each, str) for each in groups):
        return groups
    if value is not None:
        cause = f'sent something other than a list of names as "{name}"'
    elif name in (claims.get("_claim_names") or ()) or claims.get("hasgroups"):
        cause = f'sent a pointer in place of "{name}", as it does when there are too many groups'
    else:
        cause = f'sent no claim "{name}"'
    logger.warning("Single sign-on %s. See SKILLS_OIDC_GROUPS_CLAIM.", cause)
    messages.warning(
        request,
        f"Your provider {cause}, so you are in no team that follows a group. "
        "If you should be, tell an admin.",
    )
    return []


def _require_success(response: requests.Response, **_: Any) -> None:
    """The library's own errors give either the status or the provider's words, never both."""
    if not response.ok:
        message = f"{response.url} answered {response.status_code}: {response.text[:300]}"
        raise requests.HTTPError(message, response=response)
