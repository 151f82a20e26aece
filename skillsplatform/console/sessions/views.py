"""Sessions: what each was offered, what it read, and what came of it."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Prefetch, QuerySet
from django.http import HttpResponse
from django.shortcuts import render

from accounts.errors import Refusal
from accounts.models import Tenant
from accounts.permissions import Action
from skills.sessions.models import Catalog, Load, Run, Session
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.paging import page_of

MOST_ROWS = 200
REFUSALS = ["authoring.refused", "load.refused"]
_SHORT_ID = re.compile("[0-9a-fA-F]{12}")


@dataclass(frozen=True, slots=True)
class Latest:
    """The end of a list that a long session can make any length."""

    rows: list[Any]
    cut: bool


class Filters(forms.Form):
    q = forms.CharField(
        label="Session id, external id or run id",
        max_length=200,
        required=False,
        widget=forms.SearchInput,
    )
    agent = forms.ChoiceField(required=False)
    until = forms.DateField(
        label="Opened on or before", required=False, widget=forms.DateInput({"type": "date"})
    )

    def __init__(self, tenant: Tenant, data: Any) -> None:
        super().__init__(data)
        self.tenant = tenant
        self.agent_ids = dict(tenant.agents.order_by("name").values_list("name", "id"))
        choices = [("", "Any"), *((name, name) for name in self.agent_ids)]
        self.fields["agent"] = forms.ChoiceField(choices=choices, required=False)

    def sessions(self) -> QuerySet[Session]:
        if not self.is_valid():
            return Session.objects.none()
        text, agent, until = (self.cleaned_data[name] for name in ("q", "agent", "until"))
        # One owner at a time, so that the database has one index to choose.
        owner = {"agent": self.agent_ids[agent]} if agent else {"tenant": self.tenant}
        sessions = Session.objects.filter(**owner)
        if text:
            sessions = sessions.filter(id__in=self._ids(text))
        if until:
            sessions = sessions.filter(created_at__lte=datetime.combine(until, time.max, UTC))
        return sessions

    def _ids(self, text: str) -> list[UUID]:
        named = Session.objects.filter(service__in=self.tenant.services.all(), external_id=text)
        ids = list(named.values_list("id", flat=True))
        runs = Run.objects.filter(run_id=text, session__tenant=self.tenant).order_by("-id")
        ids += runs.values_list("session", flat=True)[:MOST_ROWS]
        if not ids and _SHORT_ID.fullmatch(text):
            # No index serves the end of an id, so this comes last.
            ending = self.tenant.sessions.filter(id__endswith=text.lower())
            return list(ending.values_list("id", flat=True))
        try:
            return [*ids, UUID(text)]
        except ValueError:
            return ids


@requires(Action.USE_CONSOLE)
def sessions(request: TenantRequest) -> HttpResponse:
    filters = Filters(request.tenant, request.GET)
    catalogs = Catalog.objects.select_related("agent_version").defer("text", "tools")
    loads = Load.objects.only("session", "name").order_by("sequence")
    rows = filters.sessions().prefetch_related(
        "agent", "service", Prefetch("catalog", catalogs), Prefetch("loads", loads)
    )
    page = page_of(request, rows, key="-created_at")
    context = {
        "filters": filters,
        "filtered": filters.has_changed(),
        "page": page,
        "rows": [(row, list(dict.fromkeys(load.name for load in row.loads.all()))) for row in page],
    }
    return render(request, "sessions/sessions.html", context)


@requires(Action.USE_CONSOLE)
def session(request: TenantRequest, session_id: UUID) -> HttpResponse:
    found = request.tenant.sessions.select_related("agent", "service", "catalog__agent_version")
    session = found.filter(pk=session_id).first()
    if session is None:
        raise Refusal("not_found", f"There is no such session in {request.tenant}.")
    light = ("revision__body", "revision__manifest", "revision__files")
    events = request.tenant.events.filter(session_id=session.id, action__in=REFUSALS)
    context = {
        "session": session,
        "pins": session.catalog.pins.select_related("revision__skill").defer(*light),
        "loads": _latest(session.loads.select_related("revision").defer(*light), "-sequence"),
        "runs": _latest(session.runs.prefetch_related("reviews", "scores"), "-id"),
        "refusals": _latest(events, "-id"),
        "proposals": _latest(session.proposals.select_related("agent"), "-id"),
        "children": _latest(session.children.all(), "-id"),
    }
    return render(request, "sessions/session.html", context)


def _latest(rows: QuerySet[Any], newest_first: str) -> Latest:
    found = list(rows.order_by(newest_first)[: MOST_ROWS + 1])
    return Latest(found[:MOST_ROWS][::-1], cut=len(found) > MOST_ROWS)
