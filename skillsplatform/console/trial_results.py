"""Trials' results, arranged for the pages of a trial, a proposal, a skill and an agent."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from approvals.models import Proposal
from core.refusals import Refusal
from outcomes.cases.editing import digest_of
from outcomes.trials.live import Standing, standing_results
from outcomes.trials.models import Answer, Side, Trial, TrialCase
from outcomes.trials.planning import cases_judging
from outcomes.trials.results import (
    Compared,
    by_precedence,
    compare,
    trials_of,
    why_held_back,
    why_outdated,
)
from outcomes.trials.verdicts import Outcome
from skills.agents.models import Agent
from skills.models import Revision, Skill
from skills.package.evals import Case, Test

CASES_SHOWN = 50
TRIALS_SHOWN = 20


@dataclass(frozen=True, slots=True)
class TestRow:
    test: Test
    before: bool
    after: bool
    remark: str
    """The judge's, on the side that failed."""


@dataclass(slots=True)
class Rate:
    """How often each side met one test, over the cases that share it."""

    test: Test
    run_id: int | None
    """The run that its case was kept from, which some readers may not see."""
    total: int = 0
    before: int = 0
    after: int = 0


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
    apart: bool

    @property
    def group(self) -> str:
        return "apart" if self.apart else "ties" if self.outcome == Outcome.TIE else ""

    @property
    def clearest(self) -> Sample:
        """The sample that best shows the outcome."""
        sign = -1 if self.outcome == Outcome.LOSS else 1
        return max(self.samples, key=lambda sample: (sign * sample.gain, bool(sample.tests)))


class Results:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.cases = sorted(
            compare(trial), key=lambda case: (case.row.apart, list(Outcome).index(case.outcome))
        )

    @property
    def erased(self) -> int:
        return self.trial.case_count + self.trial.apart_count - len(self.cases)

    @cached_property
    def rates(self) -> list[Rate]:
        """Each test's own rate: those that fell first, then those that rose, then the least met."""
        graded = {case.row.pk: case.graded for case in self.cases}
        rates: dict[tuple[str, int | None], Rate] = {}
        for row in self.trial.cases.filter(apart=False).iterator(chunk_size=100):
            for old, new in graded.get(row.pk, ()):
                for test, before, after in zip(row.case.tests, old.met, new.met, strict=True):
                    rate = rates.setdefault((str(test), row.run_id), Rate(test, row.run_id))
                    rate.total += 1
                    rate.before += before
                    rate.after += after
        return sorted(
            rates.values(),
            key=lambda r: (r.after >= r.before, -abs(r.after - r.before), r.after / r.total),
        )

    @property
    def unloaded(self) -> int:
        if self.trial.kind == Trial.Kind.SELECTION:
            return 0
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
        texts = Answer.objects.filter(case__in=list(rows)).only("text", "files").in_bulk()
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
            cases = cases_judging(proposal)
            panel |= {
                "case_count": len(cases),
                "outdated": shown and why_outdated(shown, proposal, digest_of(cases)),
                "held_back": why_held_back(proposal),
            }
    return panel


def panel_for_skill(skill: Skill) -> dict[str, Any]:
    trials = skill.tenant.trials.filter(kind=Trial.Kind.SKILL, name=skill.name)
    kept = standing_results(trials, {skill.name: skill.live})
    return {"kept": kept[:TRIALS_SHOWN], **_other_trials(trials, kept)}


def panel_for_agent(agent: Agent, runs: dict[str, Revision | None]) -> dict[str, Any]:
    """Return a row for each of the skills that the agent `runs`, with one result for each model."""
    trials = agent.tenant.trials.filter(kind=Trial.Kind.SKILL, version__agent=agent)
    kept = standing_results(trials, runs)
    by_skill: dict[str, dict[str, Standing]] = {name: {} for name in runs}
    for each in kept:
        by_skill[each.trial.name].setdefault(each.trial.model, each)
    rows = [(name, runs[name], sorted(models.items())) for name, models in by_skill.items()]
    return {"rows": rows if kept else [], **_other_trials(trials, kept)}


def _other_trials(trials: QuerySet[Trial], kept: list[Standing]) -> dict[str, Any]:
    others = trials.exclude(pk__in=[each.trial.pk for each in kept]).select_related(
        "version__agent"
    )
    running = others.filter(status=Trial.Status.RUNNING)
    return {
        "running": running.order_by("id")[:3],
        "running_count": running.count(),
        "others": others.exclude(status=Trial.Status.RUNNING).order_by("-id")[:TRIALS_SHOWN],
    }


def _neither_loaded(case: Compared) -> bool:
    answers = [answer for pair in case.graded for answer in pair]
    return bool(answers) and all(answer.loaded is False for answer in answers)


def _shown(compared: Compared, case: Case, texts: dict[UUID, Answer]) -> ShownCase:
    samples = []
    for old, new in compared.samples:
        old.text, new.text = texts.get(old.id, ""), texts.get(new.id, "")
        tests = [
            TestRow(test, old.met[n], new.met[n], (old if new.met[n] else new).remarks[n])
            for n, test in enumerate(case.tests if old.is_graded and new.is_graded else ())
        ]
        samples.append(Sample(old, new, tests))
    return ShownCase(
        case,
        compared.outcome,
        _neither_loaded(compared),
        samples,
        compared.row.run_id,
        compared.row.apart,
    )
