"""How people sign in: a password, a second factor, and an OpenID Connect provider."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from .environment import address, switch, text, verbatim, whole_number
from .web import SKILLS_PUBLIC_URL

SIGNIN_APPS = [
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
]

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
# An address may have several accounts (see accounts.models.User), which this backend allows for.
SILENCED_SYSTEM_CHECKS = ["auth.W004"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"

_VALIDATORS = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_VALIDATORS}.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
    {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
]

_PEOPLE = "skillsplatform.console.people.sign_in"
ACCOUNT_ADAPTER = f"{_PEOPLE}.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_RATE_LIMITS = {
    "login_failed": "10/m/ip,5/5m/key",
    "change_password": "5/5m/user",
    "reset_password": "20/15m/ip,3/15m/key",
}
ACCOUNT_FORMS = {
    "login": f"{_PEOPLE}.SignInForm",
    "reauthenticate": f"{_PEOPLE}.ConfirmForm",
    "change_password": f"{_PEOPLE}.ChangePasswordForm",
}
# The server speaks plain HTTP, so an https address means that a proxy stands before it.
ALLAUTH_TRUSTED_PROXY_COUNT = whole_number(
    "SKILLS_PROXY_COUNT", int(SKILLS_PUBLIC_URL.startswith("https:")), most=10
)

MFA_ADAPTER = f"{_PEOPLE}.SecondFactorAdapter"
MFA_FORMS = {
    "authenticate": f"{_PEOPLE}.CodeForm",
    "reauthenticate": f"{_PEOPLE}.ConfirmCodeForm",
    "activate_totp": f"{_PEOPLE}.AddAppForm",
}
MFA_ALLOW_UNVERIFIED_EMAIL = True
MFA_TOTP_ISSUER = "skillsplatform"
MFA_TOTP_TOLERANCE = 1

SOCIALACCOUNT_ADAPTER = f"{_PEOPLE}.SingleSignOnAdapter"
SOCIALACCOUNT_PROVIDERS: dict[str, Any] = {}

SKILLS_OIDC_GROUPS_CLAIM = text("SKILLS_OIDC_GROUPS_CLAIM")

_issuer = address("SKILLS_OIDC_ISSUER", {"http", "https"}, "https://login.example.com")
_provider = {
    "provider_id": "oidc",
    "name": text("SKILLS_OIDC_NAME") or "single sign-on",
    "client_id": text("SKILLS_OIDC_CLIENT_ID"),
    "secret": verbatim("SKILLS_OIDC_CLIENT_SECRET"),
    "settings": {
        "server_url": _issuer and _issuer.geturl().rstrip("/"),
        "verified_email": switch("SKILLS_OIDC_TRUST_EMAIL"),
        "oauth_pkce_enabled": True,
        "scope": ["openid", "profile", "email", *text("SKILLS_OIDC_SCOPES").split()],
    },
}
if all(_required := [_issuer, _provider["client_id"], _provider["secret"]]):
    SOCIALACCOUNT_PROVIDERS["openid_connect"] = {"APPS": [_provider]}
elif any(_required):
    raise ImproperlyConfigured(
        "Set all of SKILLS_OIDC_ISSUER, SKILLS_OIDC_CLIENT_ID and SKILLS_OIDC_CLIENT_SECRET, "
        "or none."
    )
