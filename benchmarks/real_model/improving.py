"""Improvements through the product, scored on test cases that it never had."""

import time
from argparse import Namespace
from difflib import unified_diff

from django.db import transaction

from benchmarks.real_model.tasks import TASKS, Task
from benchmarks.real_model.tenants import AGENT, finished, tenant_named
from learning.improvements import editing, lifecycle, search
from learning.improvements.models import Aim, Candidate, Improvement
from outcomes.cases.editing import Held, replace_cases
from outcomes.cases.models import AddedCase
from outcomes.trials.lifecycle import start_trial
from outcomes.trials.models import Trial
from outcomes.trials.planning import Options, Plan
from skills.agents.versions import set_agent
from skills.package.evals import read_case
from skillsplatform.demo.story import Demo


def measure(options: Namespace) -> None:
    for name in options.task or TASKS:
        print(f"# {name}", flush=True)
        task = TASKS[name](options)
        made, bests = improved(name, task)
        if task.test:
            _test(made, task, bests)


def improved(name: str, task: Task) -> tuple[Demo, list[Candidate]]:
    """Improve each of a task's skills in a tenant of its own, and return the best texts."""
    with transaction.atomic():
        made = tenant_named(name)
        if not made.tenant.agents.exists():
            for skill in task.skills:
                made.import_skill(skill.name, skill.description, skill.body)
                replace_cases(actor=made.admin, name=skill.name, document={"evals": skill.cases})
            set_agent(actor=made.admin, name=AGENT, skills=[skill.name for skill in task.skills])
    choices = lifecycle.Choices(agent=AGENT, aim=Aim(task.aim), answers=task.answers)
    bests = []
    for skill in task.skills:
        row = made.tenant.improvements.filter(name=skill.name).first()
        row = row or lifecycle.start(actor=made.admin, name=skill.name, choices=choices)
        bests.append(_see_through(row))
    return made, bests


def _see_through(row: Improvement) -> Candidate:
    """Do the workers' part here, print each edit once it is settled, and return the best."""
    began, printed = time.monotonic(), -1
    while row.is_running:
        if not search.work_on(row.id):
            time.sleep(0.1)
        for trial in row.trials.filter(status=Trial.Status.RUNNING):
            finished(trial)
        for each in row.candidates.filter(number__gt=printed).exclude(kept=None):
            seconds, printed = time.monotonic() - began, each.number
            print(f"{seconds:5.0f} s  {each} ({each.method}): {each.reason}", flush=True)
        row.refresh_from_db()
    start, best = editing.text_of(row.base, row.aim), row.best
    assert best is not None
    print(f"{row.name}: {row.reason} It took {row.answers_done} answers and {row.tokens:,} tokens.")
    print(f"The text went from {len(start):,} to {len(best.text):,} characters.")
    print(*unified_diff(start.splitlines(), best.text.splitlines(), lineterm=""), sep="\n")
    return best


def _test(made: Demo, task: Task, bests: list[Candidate]) -> None:
    """Try the starting texts against the best ones, whether or not those were suggested."""
    rows, of_body = [best.improvement for best in bests], task.aim == Aim.BODY
    cases = [read_case({"id": number, **case}) for number, case in enumerate(task.test, 1)]
    plan = Plan(
        kind=Trial.Kind.BRANCH if of_body else Trial.Kind.SELECTION,
        name=rows[0].name,
        version=rows[0].version,
        cases=[Held(rows[0].name, case, AddedCase()) for case in cases],
        baseline={row.name: row.base for row in rows},
        candidate={row.name: best.draft or row.base for row, best in zip(rows, bests, strict=True)},
        options=Options(preload=of_body),
    )
    earlier = made.tenant.trials.filter(in_search=False, case_count=len(cases)).first()
    trial = finished(earlier or start_trial(actor=made.admin, plan=plan))
    print(
        f"Of {trial.tests} test cases, the starting text got {trial.baseline_met} right and "
        f"the best {trial.candidate_met}: {trial.tally}.",
        flush=True,
    )
