"""A trial's answers, set side by side for each case."""

from collections import defaultdict
from dataclasses import dataclass

from outcomes.trials.models import Answer, Side, Trial, TrialCase
from outcomes.trials.verdicts import Outcome


@dataclass(frozen=True, slots=True)
class Compared:
    row: TrialCase
    samples: list[tuple[Answer, Answer]]
    """The baseline's answer and the candidate's."""

    @property
    def graded(self) -> list[tuple[Answer, Answer]]:
        """A sample counts on both sides or on neither, so that missing ones favour no side."""
        return [pair for pair in self.samples if all(answer.is_graded for answer in pair)]

    @property
    def outcome(self) -> Outcome:
        return Outcome.of([(sum(old.met), sum(new.met)) for old, new in self.graded])


def compare(trial: Trial) -> list[Compared]:
    """Erased cases are left out. Texts, which may be large, are read only when they are used."""
    answers: dict[tuple[int, str], list[Answer]] = defaultdict(list)
    for answer in trial.answers.defer("text").order_by("sample"):
        answers[answer.case_id, answer.side].append(answer)
    return [
        Compared(row, list(zip(*(answers[row.pk, side] for side in Side), strict=True)))
        for row in trial.cases.defer("content")
        if (row.pk, Side.BASELINE) in answers
    ]


def token_change(cases: list[Compared]) -> int | None:
    """How many more tokens the candidate took for an answer, on average."""
    changes = [
        new.tokens - old.tokens
        for case in cases
        for old, new in case.graded
        if old.tokens is not None and new.tokens is not None
    ]
    return round(sum(changes) / len(changes)) if changes else None
