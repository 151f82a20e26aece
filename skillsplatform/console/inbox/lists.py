"""What waits for a decision, and what no longer does."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from urllib.parse import urlencode

from django import forms
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import render

from accounts.permissions import Action, may, reach
from approvals.flags.gathering import flagged, kinds_of
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from core.paging import PAGE_SIZE, Page, numbered_page, page_of
from core.refusals import Refusal
from outcomes.trials.results import with_verdicts
from outcomes.trials.verdicts import Verdict
from skills.search import having_words
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, requires

UNTRIED = "none"
_PLACED = "placement__repository"


def _choice(label: str, everything: str, choices: Iterable[tuple[str, object]]) -> forms.Field:
    widget = forms.Select({"aria-label": label})
    return forms.ChoiceField(choices=[("", everything), *choices], required=False, widget=widget)


class Filters(owners.TeamFilters):
    q = forms.CharField(
        required=False,
        max_length=200,
        widget=forms.SearchInput({"aria-label": "Search", "placeholder": "Name or summary"}),
    )
    status = _choice("Outcome", "Any outcome", Proposal.Status.choices[1:])
    agent = forms.CharField(required=False)
    kind = _choice("Kind", "Any kind", Proposal.Kind.choices)
    operation = _choice("Operation", "Any operation", Operation.choices)
    origin = _choice("Origin", "Any origin", Proposal.Origin.choices)
    verdict = _choice("Trial", "Any trial", [*Verdict.choices, (UNTRIED, "No verdict")])
    flagged = forms.BooleanField(required=False)
    all = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(self, request: TenantRequest) -> None:
        super().__init__(request.tenant, request.GET)
        names = request.tenant.agents.order_by("name").values_list("name", "name")
        self.fields["agent"] = _choice("Agent", "Any agent", names)
        self.actor = request.actor
        if not self.is_valid():
            name, errors = next(iter(self.errors.items()))
            raise Refusal("invalid_request", f"The filter {name} is wrong. {errors[0]}")

    @property
    def query(self) -> str:
        """Carried from the list to a proposal and on, so that deciding stays within the filters."""
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        return f"?{urlencode(chosen)}" if chosen else ""

    @property
    def narrowed(self) -> bool:
        return any(value for name, value in self.cleaned_data.items() if name != "all")

    @property
    def has_teams(self) -> bool:
        return "team" in self.fields

    def waiting(self, proposals: QuerySet[Proposal]) -> list[Proposal]:
        """Return the inbox in its order. With teams, it opens on what the member can decide."""
        if self.has_teams and not self.cleaned_data["all"]:
            proposals = proposals.filter(reach(self.actor, Action.DECIDE))
        groups = defaultdict(list)
        for proposal in queue.in_turn(self.apply(proposals).select_related(_PLACED)):
            groups[_update_of(proposal) or proposal.id].append(proposal)
        return [proposal for group in groups.values() for proposal in group]

    def apply(self, proposals: QuerySet[Proposal]) -> QuerySet[Proposal]:
        chosen = self.cleaned_data
        proposals = self.narrow(proposals).filter(having_words(chosen["q"], "name", "summary"))
        lookups = {name: name for name in ("kind", "operation", "origin", "status")}
        for name, lookup in {**lookups, "agent": "agent__name"}.items():
            if chosen[name]:
                proposals = proposals.filter(**{lookup: chosen[name]})
        proposals = with_verdicts(proposals)
        if verdict := chosen["verdict"]:
            proposals = proposals.filter(Q(verdict=None if verdict == UNTRIED else verdict))
        return flagged(proposals) if chosen["flagged"] else proposals


@requires(Action.READ_PROPOSALS)
def inbox(request: TenantRequest) -> HttpResponse:
    filters = Filters(request)
    # The queue is capped, so all of it can be put in order and then cut into pages.
    waiting = filters.waiting(_proposals(request))
    page = numbered_page(request, waiting, query=filters.query, size=PAGE_SIZE)
    return _list(
        request,
        filters,
        page,
        Counter(request.tenant.proposals.pending().values_list("name", flat=True)),
        full=queue.is_full(request.tenant),
        has_channels=request.tenant.channels.exists(),
        stranded=may(request.actor, Action.MANAGE_TEAMS) and owners.stranded(request.tenant),
    )


@requires(Action.READ_PROPOSALS)
def history(request: TenantRequest) -> HttpResponse:
    filters = Filters(request)
    closed = filters.apply(_proposals(request)).exclude(status=Proposal.Status.PENDING)
    return _list(request, filters, page_of(request, closed), Counter(), history=True)


def _update_of(proposal: Proposal) -> tuple[int, str] | None:
    """Return the third party's repository and commit that a waiting proposal belongs to."""
    placement = proposal.status == Proposal.Status.PENDING and proposal.third_party_placement
    return (placement.repository_id, placement.commit) if placement else None


def _proposals(request: TenantRequest) -> QuerySet[Proposal]:
    related = ("agent", "session", "followers", "repeats__session")
    return queue.readable(request.actor).prefetch_related(*related)


def _list(
    request: TenantRequest,
    filters: Filters,
    page: Page[Proposal],
    waiting: Counter[str],
    **context: object,
) -> HttpResponse:
    kinds = kinds_of(page.rows)
    rows = [(proposal, kinds[proposal.id], max(waiting[proposal.name] - 1, 0)) for proposal in page]
    groups = [(key, list(group)) for key, group in groupby(rows, lambda row: _update_of(row[0]))]
    context |= {
        "filters": filters,
        "page": page,
        "groups": groups,
        "rows": rows,
        "everything": waiting.total(),
    }
    return render(request, "inbox/list.html", context)
