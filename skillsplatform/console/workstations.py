"""Members' computers, and the page that signs one in."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts.actors import Actor
from accounts.models import Membership, Workstation
from accounts.permissions import Action, may
from accounts.tenants import Switch
from accounts.workstations import (
    confirm_login,
    find_login,
    readable_other_skills,
    refuse_login,
    workstations_in,
)
from core.paging import page_of
from core.refusals import Refusal
from outcomes.usage.reports import DAYS, skills_used_on
from skills.models import Revision
from skills.references import Reference, find_revision
from skills.syncs.offers import held_by, holders_of, quarantined_in
from skillsplatform.console.access import TenantRequest, requires, signed_in


@requires(Action.USE_CONSOLE)
def workstations(request: TenantRequest) -> HttpResponse:
    ended = request.GET.get("show") == "ended"
    held = Q(service__served__held=True)
    quarantined = held & Q(service__served__revision__status=Revision.Status.QUARANTINED)
    rows = workstations_in(request.tenant).annotate(
        held=Count("service__served__revision", held, distinct=True),
        quarantined=Count("service__served__revision", quarantined, distinct=True),
    )
    page = page_of(request, rows.filter(Q(token_id__isnull=ended)), key="-service_id")
    copies = readable_other_skills(request.actor).filter(
        workstation__in=page.rows,
        content_sha256__in=quarantined_in(request.tenant).values("content_sha256"),
    )
    with_copies = set(copies.values_list("workstation", flat=True))
    context = {"page": page, "ended": ended, "with_copies": with_copies}
    return render(request, "workstations/workstations.html", context)


@requires(Action.USE_CONSOLE)
def workstation(request: TenantRequest, workstation_id: UUID) -> HttpResponse:
    shown = get_object_or_404(workstations_in(request.tenant), pk=workstation_id)
    context = {
        "workstation": shown,
        "held": held_by(shown),
        "used": skills_used_on(shown),
        "days": DAYS,
        "syncs": shown.service.syncs.select_related("agent", "version").order_by("agent__name"),
    }
    return render(request, "workstations/workstation.html", context | _others(request, shown))


def _others(request: TenantRequest, shown: Workstation) -> dict[str, Any]:
    """Return its other skills, starting with those that equal a quarantined revision."""
    actor = request.actor
    reads = shown.owner_id == actor.user_id or may(actor, Action.READ_WORKSTATION_RUNS)
    if not (reads and Switch.OTHER_SKILLS.is_on(request.tenant)):
        return {}
    rows = readable_other_skills(actor).filter(workstation=shown)
    equal = quarantined_in(request.tenant).filter(content_sha256__in=rows.values("content_sha256"))
    revisions = {each.content_sha256: each for each in equal.order_by("number")}
    others = [(each, revisions.get(each.content_sha256)) for each in rows]
    others.sort(key=lambda pair: (pair[1] is None, pair[0].name))
    return {"asks_for_others": True, "others": others}


@requires(Action.USE_CONSOLE)
def holders(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    page = page_of(request, holders_of(revision), key="-service_id")
    context = {"skill": revision.skill, "revision": revision, "page": page}
    return render(request, "workstations/holders.html", context)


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
