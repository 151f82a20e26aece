from django.http import HttpResponse, StreamingHttpResponse
from django.shortcuts import render

from accounts.errors import Refusal
from accounts.permissions import Action
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.audit.export import csv_chunks
from skillsplatform.console.audit.filters import Filters
from skillsplatform.paging import page_of


@requires(Action.READ_AUDIT_LOG)
def audit(request: TenantRequest) -> HttpResponse:
    filters = Filters(request)
    page = page_of(request, filters.events(), key=filters.order)
    return render(request, "audit/log.html", {"filters": filters, "page": page})


@requires(Action.READ_AUDIT_LOG)
def export(request: TenantRequest) -> StreamingHttpResponse:
    filters = Filters(request)
    if not filters.is_valid():
        raise Refusal("invalid_request", f"Correct these filters: {', '.join(filters.errors)}.")
    return StreamingHttpResponse(
        csv_chunks(filters.events().order_by(filters.order).iterator()),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{request.tenant}-audit.csv"'},
    )
