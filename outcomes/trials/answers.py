"""Holding one answer's work, and settling it. Workers and users' runners do so alike."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from core.database import new_id
from core.jobs import Lease, due
from core.refusals import Refusal
from outcomes.trials.lifecycle import under_way
from outcomes.trials.models import Answer, Runner, Trial
from skills.sessions.masking import excerpt

MAX_ANSWER = 100_000
MAX_REASON = 1000
FOR_A_RUNNER = Q(trial__runner=Runner.EXTERNAL, status=Answer.Status.WANTED)
"""The rest is for workers: the built-in runner's answers, and all judging."""


class AnswerLease(Lease[Answer]):
    def spend(self, tokens: int) -> None:
        """Apart from the answer's own row: the tokens are spent even if the lease has been lost."""
        Trial.objects.filter(pk=self.row.trial_id).update(tokens=F("tokens") + tokens)

    def give(self, text: str, met: list[bool | None], *, keep: bool) -> None:
        """Record the answer, `checked`. With `keep`, this attempt goes on to judge it."""
        tests = self.row.case.case.tests
        with self.held() as answer:
            answer.text, answer.met, answer.reason = excerpt(text, MAX_ANSWER), met, ""
            answer.remarks = [""] * len(tests)
            if any(each is None and not test.judged for test, each in zip(tests, met, strict=True)):
                _settle(answer, Answer.Status.MISSING, "A regex check ran out of time.")
            elif None not in met:
                _settle(answer, Answer.Status.GRADED)
            else:
                answer.status = Answer.Status.GIVEN
                if not keep:
                    answer.taken, answer.due_at = False, timezone.now()

    def grade(self, judged: Sequence[tuple[bool, str]]) -> None:
        """Whether each judged test is met, and why, in the case's order."""
        with self.held() as answer:
            places = [place for place, test in enumerate(answer.case.case.tests) if test.judged]
            for place, (met, remark) in zip(places, judged, strict=True):
                answer.met[place], answer.remarks[place] = met, excerpt(remark, MAX_REASON)
            _settle(answer, Answer.Status.GRADED)

    def fail(self, reason: str) -> None:
        with self.held() as answer:
            _settle(answer, Answer.Status.MISSING, reason)

    def refused(self, refusal: Refusal) -> None:
        """An outage of the platform's own is waited out, however many attempts it takes."""
        if refusal.code == "unavailable":
            self.interrupt(refusal.detail, asked=timedelta())
        else:
            self.fail(refusal.detail)

    def interrupt(self, cause: str, asked: timedelta | None = None) -> None:
        """Give the work back after a fault that may pass, or end it if it may not run again."""
        with self.held() as answer:
            # The fault may have come in a write, whose changes were then rolled back.
            answer.refresh_from_db(fields=["status", "finished_at"])
            if wait := answer.retry_wait(asked):
                answer.taken, answer.reason = False, excerpt(cause, MAX_REASON)
                answer.put_off(wait)
            else:
                _out_of_attempts(answer, cause)


def checked(answer: Answer, text: str) -> list[bool | None]:
    """Of the text as it was given: masking could hide what `not_contains` looks for."""
    return [test.check(text) for test in answer.case.case.tests]


def waiting() -> QuerySet[Answer]:
    within_cap = under_way().filter(tokens__lt=F("token_cap"))
    return due(Answer.objects.filter(trial__in=within_cap))


@transaction.atomic
def take_next(answers: QuerySet[Answer], service_id: UUID | None = None) -> AnswerLease | None:
    """Of those `waiting`, the one that has waited longest."""
    free = answers.select_for_update(skip_locked=True, of=["self"]).order_by("due_at", "id")
    while answer := free.first():
        if answer.taken and answer.retry_wait() is None:
            _out_of_attempts(answer, "Whatever was running it stopped.")
            answer.save()
            continue
        if answer.status == Answer.Status.WANTED:
            answer.session_id, answer.service_id = new_id(), service_id
            answer.holds, answer.loaded, answer.tokens = [], False, None
        answer.taken = True
        return AnswerLease.take(answer)
    return None


def _out_of_attempts(answer: Answer, cause: str) -> None:
    _settle(answer, Answer.Status.MISSING, f"{cause} It was tried {answer.attempts} times.")


def _settle(answer: Answer, status: Answer.Status, reason: str = "") -> None:
    answer.status, answer.reason = status, excerpt(reason, MAX_REASON)
    answer.taken, answer.finished_at = False, timezone.now()
