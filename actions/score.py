"""Giving a run a score, or correcting the one that it has."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from core.refusals import Confirm, Refusal, did_you_mean, require_name, require_text, unasked
from learning.reviews.admission import Skip, review_poor_run
from learning.reviews.models import Review
from learning.reviews.privacy import require_readable
from outcomes.models import SUCCESS, Score, ScoreName
from outcomes.scores import file_under_revisions, mean_success, no_such_run
from skills.sessions.access import lock_session
from skills.sessions.models import Run
from skills.sessions.runs import recount_on_its_side

MAX_COMMENT = 2000
MAX_NAMES = 50
NAMES_LAPSE = timedelta(days=30)
"""Unused names lapse, so that mistyped ones do not fill the tenant's allowance for good."""


@dataclass(frozen=True, slots=True)
class Scored:
    score: Score
    outcome: Review | Skip
    """The review that the score asked for, or why there is none."""


@transaction.atomic
def score_run(
    *,
    actor: Actor,
    run: Run,
    name: str,
    value: float,
    comment: str = "",
    confirm: Confirm = unasked,
) -> Scored:
    """Give a run a score, as an operator or as its runtime. A repeat replaces the score whole."""
    if actor.token_id:
        require(actor, Action.RUN_SESSIONS)
    else:
        require(actor, Action.SCORE_RUNS, run.session.agent)
        require_readable(actor, run.session)
    require_name("A score's name", name)
    if not 0 <= value <= 1:
        raise Refusal("invalid_request", "A score's value is from 0 to 1.")
    if comment := comment.strip():
        require_text("A score's comment", comment, most=MAX_COMMENT)
    run = _locked(actor.tenant, run)
    _admit(actor.tenant, name)
    confirm()
    before = run.scores.filter(name=name).values_list("value", flat=True).first()
    on_a_side = name == SUCCESS and run.session.canary_id is not None
    mean_before = mean_success(run.session) if on_a_side else None
    facts = {"comment": comment, "scored_at": timezone.now(), "scored_by": actor.name}
    score, _ = run.scores.update_or_create(name=name, defaults={"value": float(value), **facts})
    if actor.token_id:  # A grader may score every run, which would drown the log.
        actor.require_authority()
    else:
        audit.record(actor, "run.scored", name, session_id=run.session_id, value=score.value)
    if name == SUCCESS and score.value != before:
        file_under_revisions(score, corrected=before is not None)
        if on_a_side and (mean := mean_success(run.session)) is not None:
            recount_on_its_side(run.session, mean_before, mean)
    if not score.is_poor:
        return Scored(score, Skip.NOT_POOR)
    return Scored(score, review_poor_run(actor, run, commented=bool(comment)))


def names_in_use(tenant: Tenant) -> list[str]:
    recent = ScoreName.objects.filter(
        tenant=tenant, used_on__gte=timezone.now().date() - NAMES_LAPSE
    )
    return [SUCCESS, *recent.order_by("name").values_list("name", flat=True)]


def _locked(tenant: Tenant, run: Run) -> Run:
    """Lock the run's session against erasure and other scores, and return the run afresh."""
    session = lock_session(run.session_id, tenant=tenant)
    if found := session and session.runs.filter(pk=run.pk).first():
        return found
    raise no_such_run()


def _admit(tenant: Tenant, name: str) -> None:
    today = timezone.now().date()
    if (
        name == SUCCESS
        or ScoreName.objects.filter(tenant=tenant, name=name, used_on=today).exists()
    ):
        return
    lock_tenant(tenant)
    names = names_in_use(tenant)
    if name not in names and len(names) >= MAX_NAMES:
        raise Refusal(
            "invalid_request",
            f"A tenant may use {MAX_NAMES} names of scores, and {name} would be one more. A name "
            f"lapses {NAMES_LAPSE.days} days after its last use.{did_you_mean(name, names)}",
        )
    ScoreName.objects.update_or_create(tenant=tenant, name=name, defaults={"used_on": today})
