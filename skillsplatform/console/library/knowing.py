"""The library as a whole: what its live skills do, and what needs tidying."""

from collections.abc import Iterator

from django import forms
from django.db.models import Exists, OuterRef, Prefetch, QuerySet
from django.http import HttpResponse, StreamingHttpResponse
from django.shortcuts import render

from accounts.permissions import Action
from core.paging import page_of
from outcomes.usage.attention import needs_tidying
from skills.agents.effects import agents_by_skill
from skills.facts import FactKind, unexamined
from skills.models import Skill, StoredFact
from skills.search import MAX_PHRASE, having_words
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.exports import csv_download

COLUMNS = ["skill", "revision", "team", "fact", "subject", "file", "line", "agents"]


class Filters(owners.TeamFilters):
    fact = forms.ChoiceField(choices=[("", "Any"), *FactKind.choices], required=False)
    subject = forms.CharField(
        label="Host, tool or file", max_length=MAX_PHRASE, required=False, widget=forms.SearchInput
    )

    def skills(self) -> QuerySet[Skill]:
        return self.narrow(self.tenant.skills.all())

    def facts(self) -> QuerySet[StoredFact]:
        chosen = self.cleaned_data
        facts = StoredFact.objects.filter(having_words(chosen.get("subject", ""), "subject"))
        return facts.filter(kind=chosen["fact"]) if chosen.get("fact") else facts


@requires(Action.READ_LIBRARY)
def facts(request: TenantRequest) -> HttpResponse:
    filters = Filters(request.tenant, request.GET)
    skills = filters.skills().filter(Exists(filters.facts().filter(revision=OuterRef("live"))))
    skills = skills.select_related("live", "owner").only("name", "tenant", "owner", "live__number")
    shown = Prefetch("live__facts", filters.facts().order_by("id"), to_attr="shown")
    page = page_of(request, skills.prefetch_related(shown), key="name")
    agents = agents_by_skill(request.tenant)
    context = {
        "filters": filters,
        "page": page,
        "rows": [(skill, agents[skill.name]) for skill in page],
        "unexamined": unexamined(request.tenant, has_facts=False).count(),
    }
    return render(request, "library/facts.html", context)


@requires(Action.READ_LIBRARY)
def export(request: TenantRequest) -> StreamingHttpResponse:
    filters = Filters(request.tenant, request.GET)
    return csv_download(f"{request.tenant}-facts.csv", filters, COLUMNS, _rows(filters))


@requires(Action.READ_LIBRARY)
def tidying(request: TenantRequest) -> HttpResponse:
    context = {
        "attention": needs_tidying(request.tenant),
        "mine": owners.within_reach(request.actor),
        "unexamined": unexamined(request.tenant).count(),
    }
    return render(request, "library/tidying.html", context)


def _rows(filters: Filters) -> Iterator[list[object]]:
    """Yield a row for each fact, and one for each skill whose facts are not known yet."""
    agents, skills = agents_by_skill(filters.tenant), filters.skills().order_by("name")
    waiting = skills.filter(live__examination__has_facts=False)
    unknown = waiting.values_list("name", "live__number", "owner__name")
    facts = filters.facts().filter(revision__in=skills.values("live"))
    known = facts.order_by("revision__skill__name", "id").values_list(
        "revision__skill__name",
        "revision__number",
        "revision__skill__owner__name",
        *("kind", "subject", "path", "line"),
    )
    for rows in ([(*row, "not read yet", "", "", "") for row in unknown], known.iterator()):
        for row in rows:
            having = (f"{a} (pinned to {pin})" if pin else a for a, pin in agents[row[0]])
            yield [*row, ", ".join(having)]
