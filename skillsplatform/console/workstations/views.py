"""Members' computers, and the revisions that each holds."""

from uuid import UUID

from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.permissions import Action
from accounts.workstations import workstations_in
from outcomes.usage.people import DAYS, skills_used_on
from skills.models import Revision
from skills.references import Reference, find_revision
from skills.syncs.served import held_by, holders_of
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.paging import page_of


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
    return render(request, "workstations/workstations.html", {"page": page, "ended": ended})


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
    return render(request, "workstations/workstation.html", context)


@requires(Action.USE_CONSOLE)
def holders(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    page = page_of(request, holders_of(revision), key="-service_id")
    context = {"skill": revision.skill, "revision": revision, "page": page}
    return render(request, "workstations/holders.html", context)
