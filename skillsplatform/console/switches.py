"""The settings page, with a tenant's switches, and a skill's own switch for suggestions."""

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render

from accounts.models import Role
from accounts.permissions import Action
from accounts.tenants import Switch, set_switches
from actions.apply.third_party import lift_mark
from approvals.proposals.suggestions import opted_in, set_suggestions
from approvals.repositories.trees import Selection
from core.refusals import Refusal
from skills.references import find_skill
from skillsplatform.console.access import TenantRequest, done, requires


class SwitchForm(forms.Form):
    switch = forms.ChoiceField(choices=[(switch.name, switch.label) for switch in Switch])
    to = forms.ChoiceField(choices=[("on", "On"), ("off", "Off")])


@requires(Action.SET_SWITCHES, methods=["GET", "POST"])
def switches(request: TenantRequest) -> HttpResponse:
    tenant = request.tenant
    if request.method == "POST":
        form = SwitchForm(request.POST)
        if not form.is_valid():
            raise Refusal("invalid_request", "There is no such switch. Reload the page.")
        switch, to = Switch[form.cleaned_data["switch"]], form.cleaned_data["to"]
        set_switches(actor=request.actor, wanted={switch: to == "on"})
        return done(request, f"{switch.label} is {to}.", "switches")
    context = {
        "switches": [(switch, switch.is_on(tenant)) for switch in Switch],
        "third_parties": [
            (repository, Selection(**repository.selection))
            for repository in tenant.repositories.filter(third_party=True).order_by("address")
        ],
        "opted_in": opted_in(tenant),
        "reviews_on": settings.SKILLS_BACKGROUND_REVIEW,
        "admins": tenant.memberships.filter(role=Role.ADMIN).count(),
    }
    return render(request, "switches/switches.html", context)


@requires(Action.SET_SWITCHES, methods=["POST"])
def lift(request: TenantRequest) -> HttpResponse:
    address = request.POST.get("address", "")
    lift_mark(actor=request.actor, address=address)
    return done(request, f"{address} is now applied like a repository of your own.", "switches")


@requires(Action.SET_SWITCHES, methods=["POST"])
def skill_suggestions(request: TenantRequest, name: str) -> HttpResponse:
    on = request.POST.get("to") == "on"
    set_suggestions(actor=request.actor, skill=find_skill(request.tenant, name), on=on)
    return done(request, f"Suggestions are {'on' if on else 'off'} for {name}.", "skill", name)
