"""The page that an invitation's link opens."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts import invitations
from accounts.models import User
from skillsplatform.console.access import public, refusals_on
from skillsplatform.console.people.account_forms import NewPasswordForm


class JoiningForm(NewPasswordForm):
    def __init__(self, request: HttpRequest, email: str) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request, self.email = request, email

    def clean(self) -> dict[str, Any]:
        password = super().clean().get("password")
        # The adapter counts this as an attempt to sign in, so it is no way round the rate limit.
        if not self.errors and get_adapter().authenticate(
            self.request, email=self.email, password=password
        ):
            raise forms.ValidationError("You have an account already. Sign in to it to join.")
        return self.cleaned_data


@public(methods=["GET", "POST"])
def join(request: HttpRequest, secret: str) -> HttpResponse:
    invitation = invitations.find_invitation(secret)
    inbox = reverse("inbox", args=[invitation.tenant])
    if request.method == "POST" and isinstance(request.user, User):
        invitations.accept(secret=secret, user=request.user)
        return redirect(inbox)
    form = JoiningForm(request, invitation.email)
    if form.is_valid():
        with refusals_on(form, "password"):
            member = invitations.accept_with_new_account(
                secret=secret, password=form.cleaned_data["password"]
            )
            response: HttpResponse = perform_login(request, member.user, redirect_url=inbox)
            return response
    return render(request, "people/join.html", {"invitation": invitation, "form": form})
