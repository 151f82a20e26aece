"""A proposal's trials, arranged for the review page and for a trial's own."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from approvals.models import Proposal
from core.refusals import Refusal
from outcomes.cases.editing import cases_for, digest_of
from outcomes.trials.models import Answer, Side, Trial, TrialCase
from outcomes.trials.results import (
    Compared,
    by_precedence,
    compare,
    trials_of,
    why_held_back,
    why_outdated,
)
from outcomes.trials.verdicts import Outcome
from skills.package.evals import Case, Test

CASES_SHOWN = 50


@dataclass(frozen=True, slots=True)
class TestRow:
    test: Test
    before: bool
    after: bool
    remark: str
    """The judge's, on the side that failed."""


@dataclass(frozen=True, slots=True)
class Sample:
    before: Answer
    after: Answer
    tests: list[TestRow]
    """Empty unless both sides were graded."""

    @property
    def changed(self) -> list[TestRow]:
        return [row for row in self.tests if row.before != row.after]

    @property
    def failed_by_both(self) -> list[TestRow]:
        return [row for row in self.tests if not (row.before or row.after)]

    @property
    def gain(self) -> int:
        return sum(row.after - row.before for row in self.tests)


@dataclass(frozen=True, slots=True)
class ShownCase:
    case: Case
    outcome: Outcome
    unloaded: bool
    samples: list[Sample]
    run_id: int | None

    @property
    def clearest(self) -> Sample:
        """The sample that best shows the outcome."""
        sign = -1 if self.outcome == Outcome.LOSS else 1
        return max(self.samples, key=lambda sample: (sign * sample.gain, bool(sample.tests)))


class Results:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.cases = sorted(compare(trial), key=lambda case: list(Outcome).index(case.outcome))

    @property
    def erased(self) -> int:
        return self.trial.case_count - len(self.cases)

    @property
    def unloaded(self) -> int:
        return sum(map(_neither_loaded, self.cases))

    @property
    def loads_unknown(self) -> bool:
        return any(answer.loaded is None for answer in self._answers)

    @property
    def reused(self) -> int:
        return sum(answer.reused for answer in self._answers)

    @property
    def warnings(self) -> list[str]:
        return sorted({answer.warning for answer in self._answers} - {""})[:5]

    @cached_property
    def has_skill(self) -> dict[str, bool]:
        """For each side, whether it was offered a tried skill at all."""
        sides = set(self.trial.offers.filter(tried=True).values_list("side", flat=True))
        return {side: side in sides for side in Side.values}

    def shown(self, cases: Sequence[Compared]) -> list[ShownCase]:
        """Return the cases with their texts, skipping any that is being erased."""
        rows = TrialCase.objects.in_bulk([each.row.pk for each in cases])
        texts = dict(Answer.objects.filter(case__in=list(rows)).values_list("id", "text"))
        return [
            _shown(each, rows[each.row.pk].case, texts) for each in cases if each.row.pk in rows
        ]

    @cached_property
    def _answers(self) -> list[Answer]:
        return [answer for case in self.cases for pair in case.samples for answer in pair]


def panel_for(proposal: Proposal) -> dict[str, Any]:
    trials = trials_of(proposal).select_related("version__agent").order_by("-id")
    shown = by_precedence(trials).first()
    others = [trial for trial in trials if not trial.is_running and trial != shown]
    panel: dict[str, Any] = {
        "running": [trial for trial in trials if trial.is_running],
        "others": others,
    }
    if shown:
        results = Results(shown)
        panel |= {"results": results, "cases": results.shown(results.cases[:CASES_SHOWN])}
        if shown.losses <= shown.wins:
            panel["lost"] = next((trial for trial in others if trial.losses > trial.wins), None)
    if proposal.status == Proposal.Status.PENDING:
        # Cases may need the package store, and a proposal can be read while that is down.
        with suppress(Refusal):
            cases = cases_for(proposal.tenant, proposal.name)
            panel |= {
                "case_count": len(cases),
                "outdated": shown and why_outdated(shown, proposal, digest_of(cases)),
                "held_back": why_held_back(proposal),
            }
    return panel


def _neither_loaded(case: Compared) -> bool:
    answers = [answer for pair in case.graded for answer in pair]
    return bool(answers) and all(answer.loaded is False for answer in answers)


def _shown(compared: Compared, case: Case, texts: dict[UUID, str]) -> ShownCase:
    samples = []
    for old, new in compared.samples:
        old.text, new.text = texts.get(old.id, ""), texts.get(new.id, "")
        tests = [
            TestRow(test, old.met[n], new.met[n], (old if new.met[n] else new).remarks[n])
            for n, test in enumerate(case.tests if old.is_graded and new.is_graded else ())
        ]
        samples.append(Sample(old, new, tests))
    return ShownCase(
        case, compared.outcome, _neither_loaded(compared), samples, compared.row.run_id
    )
