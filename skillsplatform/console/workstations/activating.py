"""The page on which a member confirms the code that `skillsctl login` shows."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.logins import confirm_login, find_login, refuse_login
from accounts.models import Membership
from skillsplatform.console.access import signed_in


class CodeForm(forms.Form):
    code = forms.CharField(
        max_length=40,
        help_text="As your terminal shows it, such as BCDF-GHJK.",
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )

    def clean_code(self) -> Any:
        try:
            return find_login(self.cleaned_data["code"])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.detail) from None


@signed_in(methods=["GET", "POST"])
def activate(request: HttpRequest) -> HttpResponse:
    members = Membership.objects.filter(user=request.user.pk).select_related("tenant", "user")
    if not members.exists():
        return render(request, "people/no_tenant.html")
    if request.method == "POST":
        member = members.filter(tenant__slug=request.POST.get("tenant", "")).first()
        if member is None:
            raise Refusal("invalid_request", "Choose one of your tenants.")
        _answer(request, Actor.member(member), request.POST.get("code", ""))
        return redirect("workstations", member.tenant)
    form = CodeForm(request.GET if "code" in request.GET else None)
    login = form.cleaned_data["code"] if form.is_valid() else None
    context = {"form": form, "login": login, "members": members.order_by("created_at")}
    return render(request, "workstations/activate.html", context)


def _answer(request: HttpRequest, actor: Actor, code: str) -> None:
    if "refuse" in request.POST:
        refuse_login(actor=actor, code=code)
        messages.info(request, "That computer was not signed in.")
    else:
        login = confirm_login(actor=actor, code=code)
        messages.success(
            request, f"Confirmed. Go back to the terminal on {login}, which finishes signing in."
        )
