"""The account's pages that the library lacks."""

from functools import wraps
from typing import Any, cast

from allauth.account.adapter import get_adapter
from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from accounts.merging import accounts_of, has_second_factor, join_own_account
from accounts.models import User
from skillsplatform.console.access import View, signed_in
from skillsplatform.console.people.account_forms import CodeForm
from skillsplatform.console.people.twins import tell_joined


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
        super().__init__(request.POST if request.method == "POST" else None)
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
    """For the second factor's pages, which ask for the password before they change anything."""

    @wraps(view)
    def enter(request: HttpRequest) -> HttpResponseBase:
        has_one = cast(User, request.user).has_usable_password()
        return view(request) if has_one else redirect("mfa_index")

    return enter
