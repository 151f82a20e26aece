"""Ending a trial, exactly once: with a verdict, or cancelled."""

from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Tenant
from accounts.permissions import Action, require
from approvals.models import Proposal
from outcomes.trials.comparing import compare, token_change
from outcomes.trials.models import Answer, Offer, Trial, never_read
from outcomes.trials.verdicts import Tally, Verdict
from skills.models import Revision

CAPPED = "The trial reached its cap on tokens first."


def cancel_trial(*, actor: Actor, trial_id: UUID) -> Trial:
    """One that has already ended stays as it is."""
    require(actor, Action.RUN_TRIALS)
    trial = find_trial(actor.tenant, trial_id)
    cancel(actor, trial.id, f"{actor.name} cancelled it.")
    trial.refresh_from_db()
    return trial


def find_trial(tenant: Tenant, trial_id: UUID) -> Trial:
    if trial := tenant.trials.select_related("version__agent").filter(pk=trial_id).first():
        return trial
    raise Refusal("not_found", "There is no such trial.")


@transaction.atomic
def cancel(actor: Actor, trial_id: UUID, reason: str) -> None:
    ended = {"status": Trial.Status.CANCELLED, "ended_at": timezone.now(), "reason": reason}
    if _running().filter(pk=trial_id).update(**ended):
        _give_up(Answer.objects.filter(trial=trial_id), "The trial was cancelled.")
        audit.record(actor, "trial.cancelled", trial_id)


def under_way() -> QuerySet[Trial]:
    """Those whose work may go on, whether or not `settle` has caught up with the rest."""
    return _running().exclude(Q(*_pointless().values(), _connector=Q.OR))


def settle(trials: QuerySet[Trial]) -> None:
    """End those that have nothing left to wait for. Call it outside any answer's transaction."""
    running = trials.filter(status=Trial.Status.RUNNING).select_related("tenant")
    if not running.exists():
        return
    for reason, condition in _pointless().items():
        for trial in running.filter(condition):
            cancel(Actor.system(trial.tenant), trial.id, reason)
    for trial in running.filter(tokens__gte=F("token_cap")):
        _give_up(trial.answers.all(), CAPPED)
    unsettled = Answer.objects.filter(trial=OuterRef("pk"), finished_at=None)
    for key in running.filter(~Exists(unsettled)).values_list("pk", flat=True):
        _finish(key)


def _running() -> QuerySet[Trial]:
    return Trial.objects.filter(status=Trial.Status.RUNNING)


def _pointless() -> dict[str, Exists]:
    offers = Offer.objects.filter(trial=OuterRef("pk"))
    closed = ~Q(status=Proposal.Status.PENDING) | Q(expires_at__lte=timezone.now())
    return {
        "A proposal's text was erased.": Exists(offers.filter(revision=None, draft=None)),
        "Its proposal was closed.": Exists(
            Proposal.objects.filter(closed, pk=OuterRef("proposal"))
        ),
        # In a trial for the gate, a user's agent would go on being handed what a person refused.
        "One of its proposals was denied.": Exists(
            offers.filter(draft__proposal__status=Proposal.Status.DENIED)
        ),
        "One of its skills was quarantined.": Exists(
            offers.filter(revision__status=Revision.Status.QUARANTINED)
        ),
    }


def _give_up(answers: QuerySet[Answer], reason: str) -> None:
    answers.filter(finished_at=None).update(
        status=Answer.Status.MISSING, reason=reason, finished_at=timezone.now()
    )


@transaction.atomic
def _finish(trial_id: UUID) -> None:
    trial = _running().select_for_update(no_key=True).filter(pk=trial_id).first()
    if trial is None:
        return
    cases = compare(trial)
    tally = Tally.of((case.outcome for case in cases), trial.case_count)
    trial.wins, trial.losses = tally.wins, tally.losses
    trial.ties, trial.missing = tally.ties, tally.missing
    trial.verdict, trial.token_change = tally.verdict, token_change(cases)
    if tally.verdict == Verdict.BETTER and Trial.objects.filter(never_read(), pk=trial_id).exists():
        trial.verdict = Verdict.UNCLEAR
    models = trial.answers.exclude(model="").order_by("model").values_list("model", flat=True)
    trial.model = trial.model or ", ".join(models.distinct())
    trial.status, trial.ended_at = Trial.Status.FINISHED, timezone.now()
    trial.save()
    audit.record(
        Actor.system(trial.tenant),
        "trial.finished",
        trial.id,
        proposal=trial.proposal_id,
        verdict=trial.verdict,
        wins=tally.wins,
        losses=tally.losses,
        ties=tally.ties,
        missing=tally.missing,
    )
