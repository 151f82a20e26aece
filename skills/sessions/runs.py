"""Recording how a run ended."""

from uuid import UUID

from django.db import transaction

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.permissions import Action, require
from skills.sessions.access import find_session
from skills.sessions.models import Run
from skills.sessions.sides import count_on_its_side


@transaction.atomic
def record_run(
    *, actor: Actor, session_id: UUID, run_id: str, status: Run.Status, tool_calls: int
) -> tuple[Run, bool]:
    """The run, and whether this is its first report. The session stays locked until commit."""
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
