"""What this product asks of django-allauth: no sign-up, and one sign-in for one person."""

import logging
from typing import Any

import requests
from allauth.account.adapter import DefaultAccountAdapter
from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.contrib import messages
from django.http import HttpRequest

from accounts import identities
from accounts.errors import Refusal
from accounts.members import clean_email
from accounts.models import Tenant, User
from accounts.recovery import attempts_key
from outcomes.cases.models import AddedCase
from skillsplatform.console.people import twins

logger = logging.getLogger(__name__)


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
        return user and twins.choose(request, user, credentials["password"])

    def reauthenticate(self, user: User, password: str) -> bool:
        # The library's asks for the one account that a password opens, and it may open two.
        opened = super().authenticate(self.request, email=user.email, password=password)
        return opened is not None and (opened == user or user.check_password(password))

    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        twins.join_those_opened(request, user)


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
        sociallogin.user = identities.link(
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


def _follow_address(request: HttpRequest, user: User, address: str) -> None:
    """The person is known by subject, so an address that cannot be taken never keeps them out."""
    try:
        email = clean_email(address)
    except Refusal as refusal:
        logger.warning("Single sign-on gave an unusable address: %s", refusal.detail)
        return
    if email != user.email and not identities.follow_address(user=user, email=email, carry=_carry):
        messages.warning(
            request,
            f"Your provider now calls you {email}, but another member has that address here. "
            f"You stay {user.email} until theirs changes or an admin removes them.",
        )


def _carry(tenant: Tenant, old: str, new: str) -> None:
    """Keep a person the author of their work, so that they still cannot decide their own."""
    tenant.proposals.filter(author=old).update(author=new)
    AddedCase.objects.filter(tenant=tenant, author=old).update(author=new)


def _require_success(response: requests.Response, **_: Any) -> None:
    """The library's own errors give either the status or the provider's words, never both."""
    if not response.ok:
        message = f"{response.url} answered {response.status_code}: {response.text[:300]}"
        raise requests.HTTPError(message, response=response)
