"""Holding one answer's work, and settling it. Workers and users' runners do so alike."""

from collections.abc import Callable, Sequence

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from core.database import new_id
from core.jobs import Lease, due
from outcomes.trials.lifecycle import under_way
from outcomes.trials.models import Answer, Runner, Trial
from skills.sessions.masking import excerpt

MAX_ANSWER = 100_000
MAX_REASON = 1000
FOR_A_RUNNER = Q(trial__runner=Runner.EXTERNAL, status=Answer.Status.WANTED)
"""The work that a user's runner does. Workers do all the rest."""


class AnswerLease(Lease[Answer]):
    abandoned = "Whatever was running it stopped."

    def spend(self, tokens: int) -> None:
        """Charge the tokens to the trial, even if the lease has been lost."""
        Trial.objects.filter(pk=self.row.trial_id).update(tokens=F("tokens") + tokens)

    def give(self, text: str, met: list[bool | None] | None, *, keep: bool) -> None:
        """Record the answer and its checks' results, which None leaves for a worker to find.

        With `keep`, this attempt goes on to judge it.
        """
        tests = self.row.case.case.tests
        with self.held() as answer:
            answer.text, answer.met, answer.reason = as_stored(text), met or [], ""
            answer.remarks = [""] * len(tests)
            if met and any(met[n] is None and not test.judged for n, test in enumerate(tests)):
                _settle(answer, Answer.Status.MISSING, "A regex check ran out of time.")
            elif met and None not in met:
                _settle(answer, Answer.Status.GRADED)
            else:
                answer.status = Answer.Status.GIVEN
                if not keep:
                    answer.taken, answer.due_at = False, timezone.now()

    def grade(self, judged: Sequence[tuple[bool, str]]) -> None:
        """Record whether each judged test is met, and why, in the case's order."""
        with self.held() as answer:
            places = [place for place, test in enumerate(answer.case.case.tests) if test.judged]
            for place, (met, remark) in zip(places, judged, strict=True):
                answer.met[place], answer.remarks[place] = met, excerpt(remark, MAX_REASON)
            _settle(answer, Answer.Status.GRADED)

    def was_abandoned(self) -> bool:
        return self.row.taken

    def mark_running(self) -> None:
        answer = self.row
        answer.taken = True
        if answer.status == Answer.Status.WANTED:
            answer.session_id, answer.service_id = new_id(), None
            answer.holds, answer.loaded, answer.tokens = [], False, None
            answer.first_load = ""

    def mark_waiting(self, cause: str) -> None:
        # The fault may have come in a write, whose changes were then rolled back.
        self.row.refresh_from_db(fields=["status", "met"])
        self.row.taken, self.row.reason = False, excerpt(cause, MAX_REASON)

    def mark_failed(self, cause: str) -> None:
        _settle(self.row, Answer.Status.MISSING, cause)


def as_stored(text: str) -> str:
    return excerpt(text, MAX_ANSWER)


def checked(
    answer: Answer, text: str, renew: Callable[[], None] = lambda: None
) -> list[bool | None]:
    """Return each check's result, up to the first search that runs out of time.

    The text must be unmasked, so that `not_contains` sees everything. `renew` follows each search.
    """
    tests = answer.case.case.tests
    met: list[bool | None] = [None] * len(tests)
    for place, test in enumerate(tests):
        met[place] = test.check(text)
        if test.kind == "regex":
            if met[place] is None:
                break
            renew()
    return met


def waiting() -> QuerySet[Answer]:
    """Return the answers that are due, in trials that are under way and within their cap."""
    within_cap = under_way().filter(tokens__lt=F("token_cap"))
    return due(Answer.objects.filter(trial__in=within_cap))


def _settle(answer: Answer, status: Answer.Status, reason: str = "") -> None:
    answer.status, answer.reason = status, excerpt(reason, MAX_REASON)
    answer.taken, answer.finished_at = False, timezone.now()
