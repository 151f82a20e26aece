"""Holding one answer's work, and settling it. Workers and users' runners do so alike."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from core.database import new_id
from core.jobs import LONGEST_WAIT, Lease
from outcomes.trials.models import Answer, Runner, Trial
from skills.sessions.masking import excerpt

MAX_ANSWER = 100_000
MAX_REASON = 1000
MAX_BLOCK = 25
"""The most cases that one side answers before the other side has its turn."""
LOADS_UNKNOWN = "The runner took the skills' files, so what its agent loaded is not known."
FOR_A_RUNNER = Q(trial__runner=Runner.EXTERNAL, status=Answer.Status.WANTED)
"""The work that a user's runner does. Workers do all the rest."""


class AnswerLease(Lease[Answer]):
    abandoned = "Whatever was running it stopped."

    def spend(self, tokens: int) -> None:
        """Charge the tokens to the trial, even if the lease has been lost."""
        Trial.objects.filter(pk=self.row.trial_id).update(tokens=F("tokens") + tokens)

    def give(self, text: str, met: list[bool | None] | None) -> None:
        """Record the answer and its checks' results, which None leaves for a worker to find."""
        tests = self.row.case.case.tests
        with self.held() as answer:
            answer.text, answer.met, answer.reason = as_stored(text), met or [], ""
            answer.remarks = [""] * len(tests)
            if any(test.for_selection and answer.meets(test) is None for test in tests):
                _settle(answer, Answer.Status.MISSING, LOADS_UNKNOWN)
            elif met and any(met[n] is None and not test.judged for n, test in enumerate(tests)):
                _settle(answer, Answer.Status.MISSING, "A regex check ran out of time.")
            elif met and None not in met:
                _settle(answer, Answer.Status.GRADED)
            else:
                answer.status = Answer.Status.GIVEN
                answer.taken, answer.due_at = False, timezone.now()
                answer.excused = answer.attempts

    def grade(self, judged: Sequence[tuple[bool, str]]) -> None:
        """Record whether each judged test is met, and why, in the case's order."""
        with self.held() as answer:
            places = [place for place, test in enumerate(answer.case.case.tests) if test.judged]
            for place, (met, remark) in zip(places, judged, strict=True):
                answer.met[place], answer.remarks[place] = met, excerpt(remark, MAX_REASON)
            _settle(answer, Answer.Status.GRADED)

    def slow_down(self, cause: str, asked: timedelta | None) -> None:
        """Make the workers leave the whole trial for a while. For a day, it uses up no attempt."""
        if timezone.now() > self.row.created_at + LONGEST_WAIT:
            return self.interrupt(cause, asked)
        wait = asked or timedelta(seconds=2 ** min(self.row.excused, 6))
        others = Answer.objects.filter(trial=self.row.trial_id, finished_at=None, taken=False)
        with transaction.atomic():
            self.spend(0)  # Like cancelling, it locks the trial first.
            with self.held() as answer:
                self.mark_waiting(cause)
                answer.excused += 1
                answer.put_off(wait)
            sooner = others.exclude(FOR_A_RUNNER).filter(due_at__lt=answer.due_at)
            sooner.update(due_at=answer.due_at, woken_at=answer.woken_at)
        return None

    def was_abandoned(self) -> bool:
        return self.row.taken

    def mark_running(self) -> None:
        answer = self.row
        answer.taken = True
        if answer.status == Answer.Status.WANTED:
            answer.session_id, answer.service_id = new_id(), None
            answer.holds, answer.loaded, answer.tokens = [], False, None
            answer.first_load, answer.seen = "", {}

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
        met[place] = answer.meets(test) if test.for_selection else test.check(text)
        if test.kind == "regex":
            if met[place] is None:
                break
            renew()
    return met


def in_blocks(trial: Trial) -> QuerySet[Answer]:
    """Return the workers' part of a trial, in the order that suits a model server's prompt cache.

    A block of cases is answered by one side, then by the other, and then judged. It is expected
    to take at most a tenth of the cap, so a trial that reaches the cap still has whole cases.
    """
    cases = trial.case_count + trial.apart_count
    size = min(max(cases * trial.token_cap // (10 * trial.estimated_tokens or 1), 1), MAX_BLOCK)
    block = (F("case_id") - (trial.cases.values_list("pk", flat=True).first() or 0)) / size
    within_cap = trial.answers.filter(trial__tokens__lt=trial.token_cap)
    answers = within_cap.exclude(FOR_A_RUNNER).select_related("case")
    return answers.order_by(block, "-status", "side", "case_id", "sample")  # Wanted, then given.


def _settle(answer: Answer, status: Answer.Status, reason: str = "") -> None:
    answer.status, answer.reason = status, excerpt(reason, MAX_REASON)
    answer.taken, answer.finished_at = False, timezone.now()
