"""What waits for a decision, and what no longer does."""

from collections import Counter

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render

from accounts.permissions import Action
from approvals.inspection.flags.gather import kinds_of
from approvals.models import Proposal
from approvals.proposals import queue
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.inbox.filters import Filters
from skillsplatform.paging import PAGE_SIZE, Page, numbered_page, page_of


@requires(Action.READ_PROPOSALS)
def inbox(request: TenantRequest) -> HttpResponse:
    filters = Filters(request)
    # The queue is capped, so all of it can be put in order and then cut into pages.
    waiting = queue.in_turn(_proposals(request, filters))
    page = numbered_page(request, waiting, query=filters.query, size=PAGE_SIZE)
    return _list(
        request,
        filters,
        page,
        Counter(request.tenant.proposals.pending().values_list("name", flat=True)),
        full=queue.is_full(request.tenant),
        has_channels=request.tenant.channels.exists(),
    )


@requires(Action.READ_PROPOSALS)
def history(request: TenantRequest) -> HttpResponse:
    filters = Filters(request)
    closed = _proposals(request, filters).exclude(status=Proposal.Status.PENDING)
    return _list(request, filters, page_of(request, closed), Counter(), history=True)


def _proposals(request: TenantRequest, filters: Filters) -> QuerySet[Proposal]:
    proposals = queue.readable(request.actor)
    related = ("agent", "session", "followers", "repeats__session")
    return filters.apply(proposals.prefetch_related(*related))


def _list(
    request: TenantRequest,
    filters: Filters,
    page: Page[Proposal],
    waiting: Counter[str],
    **context: bool,
) -> HttpResponse:
    kinds = kinds_of(page.rows)
    rows = [(proposal, kinds[proposal.id], max(waiting[proposal.name] - 1, 0)) for proposal in page]
    return render(
        request, "inbox/list.html", {"filters": filters, "page": page, "rows": rows, **context}
    )
