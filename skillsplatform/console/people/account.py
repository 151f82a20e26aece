"""A person's own account: joining a tenant, the first page, and passwords."""

from functools import wraps
from threading import Thread
from typing import Any, cast
from uuid import UUID

from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from allauth.core import ratelimit
from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts import members, recovery
from accounts.duplicates import accounts_of, has_second_factor, join_own_account
from accounts.members import clean_email
from accounts.models import Membership, User
from accounts.permissions import Action
from core.refusals import Refusal
from skillsplatform.console.access import (
    TenantRequest,
    View,
    posted,
    public,
    refusals_on,
    requires,
    signed_in,
)
from skillsplatform.console.people.sign_in import (
    CodeForm,
    NewPasswordForm,
    follow_groups,
    tell_joined,
)
from skillsplatform.integrations import mail


class OtherAccountForm(forms.Form):
    password = forms.CharField(
        label="The other account's password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "off"}),
    )
    code = forms.CharField(
        label="Its code",
        help_text="Only if it has an authenticator app. A recovery code works too.",
        required=False,
        widget=forms.TextInput({"autocomplete": "one-time-code"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(posted(request))
        self.request, self.user = request, cast(User, request.user)

    def clean(self) -> dict[str, Any]:
        if password := self.cleaned_data.get("password"):
            # Counted as an attempt to sign in, so this is no way round the rate limit.
            get_adapter().authenticate(self.request, email=self.user.email, password=password)
            others = accounts_of(self.user.email).exclude(pk=self.user.pk)
            other = next((each for each in others if each.check_password(password)), None)
            if other is None:
                self.add_error("password", f"No other account of {self.user} has this password.")
            elif has_second_factor(other):
                code = CodeForm({"code": self.cleaned_data.get("code")}, user=other)
                if not code.is_valid():
                    self.add_error("code", code.errors["code"].as_data()[0])
            self.cleaned_data["other"] = other
        return self.cleaned_data


@signed_in(methods=["GET", "POST"])
def join_accounts(request: HttpRequest) -> HttpResponse:
    form = OtherAccountForm(request)
    if form.is_valid():
        tell_joined(request, join_own_account(form.user, form.cleaned_data["other"]))
        return redirect("home")
    return render(request, "account/join_accounts.html", {"form": form})


@signed_in()
def no_password(request: HttpRequest) -> HttpResponse:
    """A password of its own would let an account outlive its removal from the provider."""
    return render(request, "people/no_password.html")


def with_password(view: View) -> View:
    """Guard a second-factor page, which asks for the password, from accounts that have none."""

    @wraps(view)
    def enter(request: HttpRequest) -> HttpResponseBase:
        has_one = cast(User, request.user).has_usable_password()
        return view(request) if has_one else redirect("mfa_index")

    return enter


class AddressForm(forms.Form):
    email = forms.CharField(label="E-mail address", widget=forms.EmailInput({"autofocus": True}))


@public(methods=["GET", "POST"])
def ask(request: HttpRequest) -> HttpResponse:
    form = AddressForm(posted(request))
    if settings.SKILLS_MAIL and form.is_valid():
        with refusals_on(form, "email"):
            email = clean_email(form.cleaned_data["email"])
            if not ratelimit.consume(request, action="reset_password", key=email):
                raise Refusal("rate_limited", "That was asked for too often. Wait 15 minutes.")
            _mail_links(email)
            messages.success(request, f"If {email} has an account, mail is on its way there.")
            return redirect("account_login")
    context = {"form": form, "has_mail": settings.SKILLS_MAIL}
    return render(request, "account/forgotten.html", context)


@public(methods=["GET", "POST"])
def reset(request: HttpRequest, user_id: UUID, secret: str) -> HttpResponse:
    account = recovery.find_reset(user_id, secret)
    form = NewPasswordForm(posted(request))
    if form.is_valid():
        with refusals_on(form, "password"):
            password = form.cleaned_data["password"]
            recovery.reset_password(user_id=user_id, secret=secret, password=password)
            messages.success(request, "Your password is changed. Sign in with it.")
            return redirect("account_login")
    return render(request, "account/reset.html", {"form": form, "account": account})


@signed_in()
def home(request: HttpRequest) -> HttpResponse:
    memberships = Membership.objects.filter(user=request.user.pk).order_by("created_at")
    slug = memberships.values_list("tenant__slug", flat=True).first()
    if slug is None:
        user = cast(User, request.user)
        invitations = members.open_invitations().filter(email=user.email)
        if user.invited_to_id:  # Nothing shows that the address is theirs, outside that tenant.
            invitations = invitations.filter(tenant=user.invited_to_id)
        return render(request, "people/no_tenant.html", {"invitation": invitations.first()})
    return redirect("inbox", slug)


@requires(Action.USE_CONSOLE)
def tenant_home(request: TenantRequest) -> HttpResponse:
    return redirect("inbox", request.tenant)


class JoiningForm(NewPasswordForm):
    def __init__(self, request: HttpRequest, email: str) -> None:
        super().__init__(posted(request))
        self.request, self.email = request, email

    def clean(self) -> dict[str, Any]:
        password = super().clean().get("password")
        # The adapter counts this as an attempt to sign in, so it is no way round the rate limit.
        if not self.errors:
            self.cleaned_data["account"] = get_adapter().authenticate(
                self.request, email=self.email, password=password
            )
        return self.cleaned_data


@public(methods=["GET", "POST"])
def join(request: HttpRequest, secret: str) -> HttpResponse:
    invitation = members.find_invitation(secret)
    inbox = reverse("inbox", args=[invitation.tenant])
    if request.method == "POST" and isinstance(request.user, User):
        members.accept(secret=secret, user=request.user)
        follow_groups(request, request.user)
        return redirect(inbox)
    form = JoiningForm(request, invitation.email)
    if form.is_valid():
        if account := form.cleaned_data["account"]:
            # It is their usual password. They sign in, with any second factor, and return to join.
            return cast(HttpResponse, perform_login(request, account, redirect_url=request.path))
        with refusals_on(form, "password"):
            member = members.accept_with_new_account(
                secret=secret, password=form.cleaned_data["password"]
            )
            response: HttpResponse = perform_login(request, member.user, redirect_url=inbox)
            return response
    return render(request, "people/join.html", {"invitation": invitation, "form": form})


def _mail_links(email: str) -> None:
    accounts = [
        {
            "tenants": user.memberships.values_list("tenant__slug", flat=True),
            "path": user.has_usable_password()
            and reverse("password_reset", args=[user.pk, recovery.reset_secret(user)]),
        }
        for user in accounts_of(email)
    ]
    if accounts:
        # Waiting for the mail server would show which addresses have an account.
        Thread(target=mail.send, args=[mail.compose(email, "reset", accounts=accounts)]).start()
