"""Work for a user's own agent: claiming an answer, its session meanwhile, and handing it in."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet

from accounts.actors import Actor
from accounts.models import Workstation
from accounts.permissions import SOMETHING, Action, may, require
from core.jobs import MAX_ATTEMPTS, due
from core.refusals import Refusal
from outcomes.trials.answers import FOR_A_RUNNER, MAX_REASON, AnswerLease, as_stored, checked
from outcomes.trials.lifecycle import finish_if_done, settle, under_way
from outcomes.trials.models import Answer, Runner, Side, Trial
from outcomes.trials.sessions import TrialSession
from outcomes.trials.sides import offered_in
from skills.package import PackageFile
from skills.sessions.masking import excerpt
from skills.sessions.opening import OpenSession

MAX_FILES = 50
MAX_FILES_TEXT = 100_000
"""The most characters in all the files that come with one answer."""


@dataclass(frozen=True, slots=True)
class Work:
    """All that a runner is told. A case's tests and expected output are no part of it."""

    id: UUID
    trial: UUID
    prompt: str
    files: tuple[PackageFile, ...]
    session: OpenSession
    tried: list[str]
    """The skills in which the sides differ, so that a runner can look out for stray copies."""
    done: int
    total: int


def claim_work(*, actor: Actor, agent: str | None = None, trial: UUID | None = None) -> Work | None:
    within_cap = Answer.objects.filter(FOR_A_RUNNER, trial__tokens__lt=F("trial__token_cap"))
    answers = _within_reach(actor, within_cap)
    if agent is not None:
        answers = answers.filter(trial__version__agent__name=agent)

    def waiting() -> QuerySet[Answer]:
        return answers.filter(trial__in=under_way(tenant=actor.tenant.id, trial=trial))

    # Runners ask often, and mostly there is nothing that is worth a transaction.
    if not due(waiting()).exists():
        return None
    with transaction.atomic():
        if lease := next(iter(AnswerLease.claim_some(waiting(), 1)), None):
            lease.row.service_id = actor.service_id
            lease.row.save(update_fields=["service"])
        actor.require_authority()
    if lease is None:  # What waited may just have used up its attempts.
        settle(actor.tenant.trials.all())
        return None
    try:
        return _work_of(lease.row)
    except Refusal as refusal:
        lease.refused(refusal)
        raise


@contextmanager
def trial_session(*, actor: Actor, session_id: UUID) -> Iterator[TrialSession]:
    """Open a trial's session for the service that holds its work. Each use renews the lease."""
    with transaction.atomic(), _lease_of(actor, session_id).held() as answer:
        yield TrialSession(answer)


def renew_work(*, actor: Actor, session_id: UUID) -> None:
    with transaction.atomic():
        _lease_of(actor, session_id).renew()


def hand_in(
    *,
    actor: Actor,
    session_id: UUID,
    answer: str | None = None,
    error: str | None = None,
    tokens: int | None = None,
    model: str = "",
    warning: str = "",
    files: Sequence[Mapping[str, Any]] = (),
) -> None:
    """Record a runner's answer or error. A repeat changes nothing."""
    if (answer is None) == (error is None):
        raise Refusal("invalid_request", "Send either answer or error.")
    written = _as_stored(files)
    unlocked = _own(actor, session_id).first()
    if unlocked is None:
        raise _no_such_session()
    if unlocked.status != Answer.Status.WANTED:
        return
    if unlocked.trial.is_selection and unlocked.first_load:
        answer = answer or ""  # The first load decides it, so an agent may stop there in any way.
    # Searches may be slow, so a worker makes them, unless masking would hide something from it.
    searches = any(test.kind == "regex" for test in unlocked.case.case.tests)
    later = answer is None or (searches and as_stored(answer) == answer)
    met = None if later else checked(unlocked, answer or "")
    with transaction.atomic():
        # In here, since a repeat counts nothing. Like cancelling, it locks the trial first.
        AnswerLease(unlocked).spend(tokens or 0)
        Trial.objects.filter(pk=unlocked.trial_id, token=actor.token_id).update(self_run=True)
        lease = _lease_of(actor, session_id)
        actor.require_authority()
        lease.row.tokens, lease.row.model = tokens, model
        lease.row.warning = excerpt(warning, MAX_REASON)
        if answer is None and _is_worth_repeating(lease.row):
            lease.interrupt(f"The runner failed: {error}")
        elif answer is None:
            lease.fail(f"The runner failed: {error}")
        else:
            lease.row.files = written
            lease.give(answer, met)
    finish_if_done(Trial.objects.filter(pk=lease.row.trial_id))


def _is_worth_repeating(failed: Answer) -> bool:
    """Return whether to ask again after an error, which a search would count against its edit.

    It asks a few times, and for longer if the runner has given none of the trial's answers.
    """
    given = failed.trial.answers.filter(status__in=[Answer.Status.GIVEN, Answer.Status.GRADED])
    return failed.trial.in_search and (failed.tries < MAX_ATTEMPTS or not given.exists())


def _as_stored(files: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Return the files that an agent wrote, masked. One without text has only a path and a size."""
    if sum(len(file.get("text") or "") for file in files) > MAX_FILES_TEXT:
        raise Refusal(
            "invalid_request",
            f"An answer's files hold at most {MAX_FILES_TEXT:,} characters in all. "
            "Give the larger ones by path and size.",
        )
    return [
        {
            "path": as_stored(file["path"]),
            "text": None if (text := file.get("text")) is None else as_stored(text),
            "size": file.get("size") or len((text or "").encode(errors="replace")),
        }
        for file in files
    ]


def _work_of(answer: Answer) -> Work:
    trial, case, session = answer.trial, answer.case.case, TrialSession(answer)
    return Work(
        id=session.id,
        trial=trial.id,
        prompt=case.prompt,
        files=case.files,
        session=session.read(),
        tried=sorted({name for side in Side for name in offered_in(trial.id, side).tried}),
        done=trial.answers_done,
        total=trial.answers_wanted,
    )


def _within_reach(actor: Actor, answers: QuerySet[Answer]) -> QuerySet[Answer]:
    """Return the answers that the actor may give. Only its starter runs a folder's trial."""
    others = ~Q(trial__kind=Trial.Kind.BRANCH)
    if actor.token_id and may(actor, Action.START_TRIALS, SOMETHING):
        own = Q(trial__token=actor.token_id)
        reach = own | others if may(actor, Action.ANSWER_TRIALS) else own
    else:
        require(actor, Action.ANSWER_TRIALS)
        reach = others
    answers = answers.filter(reach, trial__tenant=actor.tenant, trial__runner=Runner.EXTERNAL)
    if team_id := actor.service_team_id:
        answers = answers.filter(trial__version__agent__owner=team_id)
    if team_id or (actor.user_id and not may(actor, Action.START_TRIALS)):
        # A team lets no viewer read what was said on another's workstation, even by its service.
        computers = Workstation.objects.exclude(owner=actor.user_id).values("service")
        answers = answers.exclude(case__run__session__service__in=computers)
    agent = actor.bound_agent
    return answers.filter(trial__version__agent__name=agent) if agent else answers


def _own(actor: Actor, session_id: UUID) -> QuerySet[Answer]:
    answers = Answer.objects.filter(session_id=session_id, service=actor.service_id)
    return _within_reach(actor, answers)


def _lease_of(actor: Actor, session_id: UUID) -> AnswerLease:
    """Return the lease on a runner's answer, locked until the caller's transaction ends."""
    answer = _own(actor, session_id).filter(FOR_A_RUNNER).select_for_update(of=["self"]).first()
    if answer and under_way(trial=answer.trial_id):
        return AnswerLease(answer)
    raise _no_such_session()


def _no_such_session() -> Refusal:
    return Refusal(
        "not_found",
        "There is no such trial session. Its trial ended, its answer is in, or another runner "
        "took it over.",
    )
