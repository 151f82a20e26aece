"""A forgotten password, replaced through a link that is mailed."""

from threading import Thread
from uuid import UUID

from allauth.core import ratelimit
from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts import recovery
from accounts.errors import Refusal
from accounts.members import clean_email
from accounts.merging import accounts_of
from skillsplatform.console.access import public, refusals_on
from skillsplatform.console.people.account_forms import NewPasswordForm
from skillsplatform.integrations import mail


class AddressForm(forms.Form):
    email = forms.CharField(label="E-mail address", widget=forms.EmailInput({"autofocus": True}))


@public(methods=["GET", "POST"])
def ask(request: HttpRequest) -> HttpResponse:
    form = AddressForm(request.POST if request.method == "POST" else None)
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
    form = NewPasswordForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form, "password"):
            password = form.cleaned_data["password"]
            recovery.reset_password(user_id=user_id, secret=secret, password=password)
            messages.success(request, "Your password is changed. Sign in with it.")
            return redirect("account_login")
    return render(request, "account/reset.html", {"form": form, "account": account})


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
