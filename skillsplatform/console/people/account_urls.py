"""The parts of django-allauth that are on. It has no other address, so sign-up has none."""

from allauth.account import views as account
from allauth.mfa.base import views as mfa
from allauth.mfa.recovery_codes import views as codes
from allauth.mfa.totp import views as totp
from allauth.socialaccount import views as social
from django.urls import path

from skillsplatform.console.access import public, signed_in
from skillsplatform.console.people import single_sign_on
from skillsplatform.console.people.account import (
    ask,
    join,
    join_accounts,
    no_password,
    reset,
    with_password,
)

anyone = public(methods=["GET", "POST"])
owner = signed_in(methods=["GET", "POST"])

urlpatterns = [
    path("sign-in", anyone(account.login), name="account_login"),
    path("sign-in/code", anyone(mfa.authenticate), name="mfa_authenticate"),
    path("sign-out", anyone(account.logout), name="account_logout"),
    path("inactive", public()(account.account_inactive), name="account_inactive"),
    path("join/<slug:secret>", join, name="join"),
    path("confirm", owner(account.reauthenticate), name="account_reauthenticate"),
    path("confirm/code", owner(mfa.reauthenticate), name="mfa_reauthenticate"),
    path("password", owner(account.password_change), name="account_change_password"),
    path("password/none", no_password, name="account_set_password"),
    path("password/forgotten", ask, name="password_forgotten"),
    path("password/reset/<uuid:user_id>/<slug:secret>", reset, name="password_reset"),
    path("others", join_accounts, name="accounts_join"),
    path("two-factor", signed_in()(mfa.index), name="mfa_index"),
    path("two-factor/on", owner(with_password(totp.activate_totp)), name="mfa_activate_totp"),
    path("two-factor/off", owner(with_password(totp.deactivate_totp)), name="mfa_deactivate_totp"),
    path(
        "two-factor/codes",
        owner(with_password(codes.view_recovery_codes)),
        name="mfa_view_recovery_codes",
    ),
    path(
        "two-factor/codes/new",
        owner(with_password(codes.generate_recovery_codes)),
        name="mfa_generate_recovery_codes",
    ),
    path(
        "two-factor/codes/download",
        signed_in()(with_password(codes.download_recovery_codes)),
        name="mfa_download_recovery_codes",
    ),
    path("cancelled", public()(social.login_cancelled), name="socialaccount_login_cancelled"),
    path("<slug:provider_id>/start", single_sign_on.leave, name="openid_connect_login"),
    path("<slug:provider_id>/callback", single_sign_on.come_back, name="openid_connect_callback"),
]
