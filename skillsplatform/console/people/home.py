"""Where signing in leads."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import Membership
from accounts.permissions import Action
from skillsplatform.console.access import TenantRequest, requires, signed_in


@signed_in()
def home(request: HttpRequest) -> HttpResponse:
    memberships = Membership.objects.filter(user=request.user.pk).order_by("created_at")
    slug = memberships.values_list("tenant__slug", flat=True).first()
    if slug is None:
        return render(request, "people/no_tenant.html")
    return redirect("inbox", slug)


@requires(Action.USE_CONSOLE)
def tenant_home(request: TenantRequest) -> HttpResponse:
    return redirect("inbox", request.tenant)
