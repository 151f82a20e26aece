from django.http import HttpResponse
from django.shortcuts import render

from accounts.models import Role
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.paging import page_of


@requires(Role.VIEWER)
def audit(request: TenantRequest) -> HttpResponse:
    return render(
        request, "audit/log.html", {"page": page_of(request, request.tenant.events.all(), size=5)}
    )
