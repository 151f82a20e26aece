"""A run's page: how it ended, its scores, and a form to give or correct one."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.errors import Refusal
from accounts.permissions import Action, require
from approvals.reviews.admission import Skip
from approvals.reviews.models import Transcript
from approvals.reviews.privacy import require_readable
from outcomes.models import SUCCESS
from outcomes.scores.scoring import MAX_COMMENT, Scored, names_in_use, score_run
from skills.sessions.models import Run
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.console.presses.consequences import Consequences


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


@requires(Action.USE_CONSOLE, methods=["GET", "POST"])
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
        return _show(request, run, form, scores)
    require(request.actor, Action.SCORE_RUNS)
    form = ScoreForm(request.POST)
    if form.is_valid():
        with refusals_on(form):
            scored = score_run(
                actor=request.actor, run=run, confirm=scores.confirm, **form.cleaned_data
            )
            messages.success(request, _confirmation(scored))
            return redirect("run", request.tenant, run.pk)
    return _show(request, run, form, scores)


def _show(request: TenantRequest, run: Run, form: ScoreForm, scores: Consequences) -> HttpResponse:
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


def _confirmation(scored: Scored) -> str:
    done = f"Scored it: {scored.score}."
    if not scored.score.is_poor:
        return done
    if isinstance(scored.outcome, Skip):
        return f"{done} It is not reviewed. {scored.outcome.label}"
    if scored.outcome.finished_at:
        return f"{done} It has had its one review for a poor score."
    return f"{done} A review will look into it."
