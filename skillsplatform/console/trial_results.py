"""Trials' results, arranged for the pages of a trial, a proposal, a skill and an agent."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import F, Max, QuerySet, Sum, TextField
from django.db.models.functions import Cast, Length

from approvals.models import Proposal
from core import memory
from core.refusals import Refusal
from outcomes.cases.editing import digest_of
from outcomes.trials.live import Standing, standing_results
from outcomes.trials.models import Answer, Side, Trial, TrialCase
from outcomes.trials.planning import cases_judging
from outcomes.trials.results import (
    SOUND,
    Compared,
    Selection,
    by_precedence,
    compare,
    trials_of,
    why_held_back,
    why_outdated,
)
from outcomes.trials.selection import entry_change, older_than
from outcomes.trials.verdicts import Outcome
from skills.agents.models import Agent
from skills.models import Revision, Skill
from skills.package.cases import Case, Test

CASES_SHOWN = 50
CASES_PER_PAGE = 20
PAGE_CHARACTERS = 2_000_000
TRIALS_SHOWN = 20
_LENGTH = Length("text") + Length(Cast("files", TextField()))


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
    missed: bool
    """The trial has one side, which failed a test."""

    @property
    def group(self) -> str:
        if self.apart:
            return "apart"
        folded = {Outcome.TIE: "ties", Outcome.WIN: "wins"}
        return "" if self.missed else folded.get(self.outcome, "")

    @property
    def clearest(self) -> Sample:
        """The sample that best shows the outcome."""
        sign = -1 if self.outcome == Outcome.LOSS else 1
        return max(self.samples, key=lambda sample: (sign * sample.gain, bool(sample.tests)))


class Results:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.cases = sorted(
            compare(trial),
            key=lambda case: (case.row.apart, not _missed(case), list(Outcome).index(case.outcome)),
        )

    @cached_property
    def selection(self) -> Selection:
        return Selection(self.trial)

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
        if self.trial.is_selection:
            return 0
        return sum(map(_neither_loaded, self.cases))

    @property
    def loads_unknown(self) -> bool:
        if self.trial.is_selection:
            return any(answer.first_load is None for answer in self._answers)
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

    @property
    def page_size(self) -> int:
        """How many cases a page can show whole. Long answers make it fewer."""
        longest = self.trial.answers.aggregate(most=Max(_LENGTH, default=1))["most"]
        fitting = PAGE_CHARACTERS // (longest * self.trial.samples * len(self.trial.sides))
        return min(max(fitting, 1), CASES_PER_PAGE)

    def shown(self, cases: Sequence[Compared], *, whole: bool) -> list[ShownCase]:
        """Return the cases, skipping any that is being erased.

        Their answers have their texts: all of them if `whole`, or else each clearest sample's.
        """
        rows = TrialCase.objects.in_bulk([each.row.pk for each in cases])
        shown = [_shown(each, rows[each.row.pk].case) for each in cases if each.row.pk in rows]
        samples = [each for case in shown for each in (case.samples if whole else [case.clearest])]
        _read_texts([answer for each in samples for answer in (each.before, each.after)])
        return shown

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
        first = results.shown(results.cases[:CASES_SHOWN], whole=False)
        panel |= {"results": results, "cases": first}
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


def selection_of_agent(agent: Agent) -> dict[str, Any]:
    """Return the newest result for an agent's catalog. An unsound one shows only if it is alone."""
    trials = of_catalog(agent).select_related("version__agent").order_by("-id")
    finished = trials.filter(status=Trial.Status.FINISHED, self_run=False)
    return _selection_panel(trials, finished.filter(SOUND).first() or finished.first())


def selection_of_proposal(proposal: Proposal) -> dict[str, Any]:
    trials = trials_of(proposal, Trial.Kind.SELECTION).select_related("version__agent")
    ranked = by_precedence(trials)
    first_lost = ranked.filter(SOUND, losses__gt=F("wins")).order_by("ended_at").first()
    panel = _selection_panel(trials.order_by("-id"), first_lost or ranked.first())
    with suppress(Refusal):  # The package store may be down.
        panel["due"] = proposal.status == Proposal.Status.PENDING and entry_change(proposal)
    return panel


def of_catalog(agent: Agent) -> QuerySet[Trial]:
    """Return the selection trials of an agent's catalog as it was, with nothing added."""
    return Trial.objects.filter(kind=Trial.Kind.SELECTION, version__agent=agent, name="")


def outdated(trial: Trial) -> list[str]:
    """Return what a selection trial is older than, unless it is the record of a closed proposal."""
    closed = trial.proposal and trial.proposal.status != Proposal.Status.PENDING
    with suppress(Refusal):  # The package store may be down.
        return older_than(trial) if trial.is_selection and not closed else []
    return []


def _selection_panel(trials: QuerySet[Trial], shown: Trial | None) -> dict[str, Any]:
    others = [trial for trial in trials[:TRIALS_SHOWN] if trial != shown]
    return {
        "results": shown and Results(shown),
        "older_than": shown and outdated(shown),
        "running": [trial for trial in others if trial.is_running],
        "others": [trial for trial in others if not trial.is_running],
    }


def _missed(case: Compared) -> bool:
    return any(old is new and not all(new.met) for old, new in case.graded)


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


def _read_texts(answers: Sequence[Answer]) -> None:
    rows = Answer.objects.filter(pk__in=[each.pk for each in answers])
    # A page spells out each unseen character, and is copied as its templates nest.
    memory.expect(50 * rows.aggregate(size=Sum(_LENGTH, default=0))["size"])
    texts = rows.only("text", "files").in_bulk()
    for answer in answers:
        stored = texts.get(answer.id, Answer())
        answer.text, answer.files = stored.text, stored.files


def _shown(compared: Compared, case: Case) -> ShownCase:
    samples = []
    for old, new in compared.samples:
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
        _missed(compared),
    )
