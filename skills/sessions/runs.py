"""Recording how a run ended, and counting it on its canary's side."""

from uuid import UUID

from django.db import transaction
from django.db.models import F

from accounts.actors import Actor
from accounts.permissions import Action, require
from core.refusals import Refusal
from skills.agents.models import Canary
from skills.sessions.access import find_session
from skills.sessions.models import CanaryDay, CanaryKey, Run, Session


@transaction.atomic
def record_run(
    *, actor: Actor, session_id: UUID, run_id: str, status: Run.Status, tool_calls: int
) -> tuple[Run, bool]:
    """Return the run, and whether this is its first report. The session is locked until commit."""
    require(actor, Action.RUN_SESSIONS)
    session = find_session(actor, session_id, lock=True)
    actor.require_authority()
    run, created = session.runs.get_or_create(
        run_id=run_id,
        defaults={"status": status, "tool_calls": tool_calls, "token_id": actor.token_id},
    )
    if created:
        count_on_its_side(run)
    if run.status != status:
        raise Refusal(
            "idempotency_conflict",
            f"This run was already reported as {run.status}. Give another run its own run_id.",
        )
    return run, created


def count_on_its_side(run: Run) -> None:
    """Count a run on its session's side of a canary. Call once, with the session locked."""
    session = run.session
    if session.canary_id is None or run.status not in Run.ENDED:
        return
    if session.runs.filter(status__in=Run.ENDED, id__lt=run.id).exists():
        return
    _, first = CanaryKey.objects.get_or_create(
        canary_id=session.canary_id, key=session.canary_key, defaults={"run": run}
    )
    _add(run, sessions=1, keys=int(first), total=_completion(run) if first else 0)


def recount_on_its_side(session: Session, before: float | None, now: float) -> None:
    """Update a canary's side after a locked session's mean `success` score has changed."""
    keys = CanaryKey.objects.filter(run__session=session, canary__measure=Canary.Measure.SUCCESS)
    if key := keys.select_related("run__session").first():
        was = _completion(key.run) if before is None else before
        _add(key.run, scored=int(before is None), total=now - was)


def _completion(run: Run) -> int:
    return int(run.status == Run.Status.COMPLETED)


def _add(run: Run, **amounts: float) -> None:
    session = run.session
    day, _ = CanaryDay.objects.get_or_create(
        canary_id=session.canary_id, on_candidate=session.on_candidate, day=run.created_at.date()
    )
    sums = {name: F(name) + amount for name, amount in amounts.items()}
    CanaryDay.objects.filter(pk=day.pk).update(**sums)
