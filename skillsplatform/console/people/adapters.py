"""What this product asks of django-allauth: no sign-up, and accounts found by verified address."""

from allauth.account.adapter import DefaultAccountAdapter
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.http import HttpRequest

from accounts.errors import Refusal
from accounts.invitations import account_for_verified
from accounts.members import clean_email


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False


class SingleSignOnAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        # The address can ask to link the identity to whoever is signed in. Only signing in is on.
        sociallogin.state["process"] = "login"
        if sociallogin.is_existing:
            return
        verified = [address.email for address in sociallogin.email_addresses if address.verified]
        if not verified:
            raise Refusal(
                "role_missing", "The identity provider gave no verified e-mail address for you."
            )
        email = clean_email(verified[0])
        user = account_for_verified(email)
        if user is None:
            raise Refusal(
                "role_missing",
                f"{email} has no account for single sign-on. Ask an admin for an invitation, "
                "or sign in with your password if you chose one.",
            )
        sociallogin.connect(request, user)
