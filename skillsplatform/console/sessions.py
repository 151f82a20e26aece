"""The pages of sessions and their runs: reading, scoring and erasing them."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import Prefetch, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts.models import Tenant
from accounts.permissions import Action, require
from actions import erase
from actions.score import MAX_COMMENT, Scored, names_in_use, score_run
from core.paging import page_of
from core.refusals import Refusal
from learning.reviews.admission import Skip
from learning.reviews.models import reviews_of
from learning.reviews.privacy import require_readable
from outcomes.models import SUCCESS
from skills.sessions.models import Catalog, Load, Run, Session, Transcript
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, done, refusals_on, requires
from skillsplatform.console.forms.consequences import Consequences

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


@requires(Action.USE_CONSOLE, owners.of_session)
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


class ScoreForm(forms.Form):
    name = forms.CharField(
        max_length=64,
        initial=SUCCESS,
        widget=forms.TextInput({"list": "score-names", "autocomplete": "off"}),
    )
    value = forms.FloatField(min_value=0, max_value=1, label="Value, from 0 (bad) to 1 (good)")
    comment = forms.CharField(
        required=False,
        help_text="With a success under 0.5, the reviewer reads this.",
        widget=forms.Textarea({"rows": 3, "maxlength": MAX_COMMENT}),
    )

    def clean_comment(self) -> str:
        """A browser counts a line break as one character, and sends two."""
        return str(self.cleaned_data["comment"]).replace("\r\n", "\n")


@requires(Action.USE_CONSOLE, owners.of_run, methods=["GET", "POST"])
def run(request: TenantRequest, run_pk: int) -> HttpResponse:
    runs = Run.objects.filter(session__tenant=request.tenant).select_related("session__agent")
    run = runs.filter(pk=run_pk).first()
    if run is None:
        raise Refusal("not_found", f"There is no such run in {request.tenant}. It may be erased.")
    require_readable(request.actor, run.session)
    scores = Consequences(
        request, "scores/scores.html", lambda: {"scores": list(run.scores.order_by("name"))}
    )
    if request.method != "POST":
        shown = run.scores.filter(name=request.GET.get("score", SUCCESS))
        form = ScoreForm(initial=dict(shown.values("name", "value", "comment").first() or {}))
    else:
        require(request.actor, Action.SCORE_RUNS, request.thing)
        form = ScoreForm(request.POST)
    if form.is_valid():
        with refusals_on(form):
            scored = score_run(
                actor=request.actor, run=run, confirm=scores.confirm, **form.cleaned_data
            )
            return done(request, _confirmation(scored), "run", run.pk)
    loads = run.session.loads.filter(revision__isnull=False, created_at__lte=run.created_at)
    context: dict[str, Any] = {
        "run": run,
        "session": run.session,
        "form": form,
        "scores": scores,
        "names": names_in_use(request.tenant),
        "loaded": loads.values_list("name", "revision__number").order_by("name").distinct(),
        "reviews": run.reviews.order_by("id"),
        "transcript": Transcript.objects.filter(run=run).first(),
    }
    return render(request, "scores/run.html", context)


@requires(Action.ERASE_SESSIONS, owners.of_session, methods=["GET", "POST"])
def session_erase(request: TenantRequest, session_id: UUID) -> HttpResponse:
    session = get_object_or_404(request.tenant.sessions, pk=session_id)
    if session.parent_id:  # A review is erased with the session that it reviewed.
        return redirect("session_erase", request.tenant, session.parent_id)
    consequences = Consequences(
        request,
        "reviews/erasing.html",
        lambda: {
            "session": session,
            "runs": session.runs.count(),
            "reviews": reviews_of(session).count(),
            "pending": erase.proposals_of(session).pending().order_by("id"),
        },
    )
    if session.erased_at:
        messages.info(request, "This session is already erased.")
    elif request.method == "POST":
        erase.erase_session(
            actor=request.actor, session_id=session.id, confirm=consequences.confirm
        )
        messages.success(request, "The session is erased.")
    else:
        return render(request, "reviews/erase.html", consequences.context)
    return redirect("session", request.tenant, session.id)


def _latest(rows: QuerySet[Any], newest_first: str) -> Latest:
    found = list(rows.order_by(newest_first)[: MOST_ROWS + 1])
    return Latest(found[:MOST_ROWS][::-1], cut=len(found) > MOST_ROWS)


def _confirmation(scored: Scored) -> str:
    done = f"Scored it: {scored.score}."
    if not scored.score.is_poor:
        return done
    if isinstance(scored.outcome, Skip):
        return f"{done} It is not reviewed. {scored.outcome.label}"
    if scored.outcome.finished_at:
        return f"{done} It has had its one review for a poor score."
    return f"{done} A review will look into it."
