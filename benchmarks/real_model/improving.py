"""Improvements through the product, scored on test cases that it never had."""

import time
from argparse import Namespace
from difflib import unified_diff

from django.db import transaction

from accounts.models import Scope
from benchmarks.real_model.picker import pick_for_all
from benchmarks.real_model.replies import Model
from benchmarks.real_model.tasks import TASKS, Task
from benchmarks.real_model.tenants import AGENT, finished, tenant_named
from learning.improvements import editing, lifecycle, search
from learning.improvements.models import Aim, Candidate, Improvement
from outcomes.cases.editing import Held, replace_cases
from outcomes.cases.models import AddedCase
from outcomes.trials.lifecycle import start_trial
from outcomes.trials.models import Runner, Side, Trial
from outcomes.trials.planning import Options, Plan
from outcomes.trials.working import work_through
from skills.agents.versions import set_agent
from skills.package.evals import read_case
from skillsplatform.demo.story import Demo


def measure(options: Namespace) -> None:
    for name in options.task or TASKS:
        print(f"# {name}", flush=True)
        task, model = TASKS[name](options), Model(options)
        made, bests = improved(name, task, model)
        if task.test:
            _test(made, task, bests, model)


def improved(name: str, task: Task, model: Model) -> tuple[Demo, list[Candidate]]:
    """Improve each of a task's skills in a tenant of its own, and return the best texts."""
    with transaction.atomic():
        made = tenant_named(name)
        if not made.tenant.agents.exists():
            for skill in task.skills:
                made.import_skill(skill.name, skill.description, skill.body)
                replace_cases(actor=made.admin, name=skill.name, document={"evals": skill.cases})
            set_agent(actor=made.admin, name=AGENT, skills=[skill.name for skill in task.skills])
    choices = lifecycle.Choices(
        agent=AGENT, aim=Aim(task.aim), runner=task.runner, answers=task.answers
    )
    bests = []
    for skill in task.skills:
        row = made.tenant.improvements.filter(name=skill.name).first()
        row = row or lifecycle.start(actor=made.admin, name=skill.name, choices=choices)
        bests.append(_see_through(made, row, model))
    return made, bests


def _finished(made: Demo, trial: Trial, model: Model) -> Trial:
    if trial.runner == Runner.EXTERNAL:
        runner = made.service("picker", Scope.TRIAL_RUN)
        while (trial := work_through(trial)).is_running:
            pick_for_all(runner, model)
    return finished(trial)


def _see_through(made: Demo, row: Improvement, model: Model) -> Candidate:
    """Do the workers' part here, print each edit once it is settled, and return the best."""
    began, printed = time.monotonic(), -1
    while row.is_running:
        if not search.work_on(row.id):
            time.sleep(0.1)
        for trial in row.trials.filter(status=Trial.Status.RUNNING):
            _finished(made, trial, model)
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


def _test(made: Demo, task: Task, bests: list[Candidate], model: Model) -> None:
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
        options=Options(runner=task.runner, preload=of_body),
    )
    earlier = made.tenant.trials.filter(in_search=False, case_count=len(cases)).first()
    trial = _finished(made, earlier or start_trial(actor=made.admin, plan=plan), model)
    # Counted here, since a trial leaves out both sides of a case in which one was cut off.
    answers = list(trial.answers.all())
    for title, side in {"starting": Side.BASELINE, "best": Side.CANDIDATE}.items():
        graded = [each for each in answers if each.side == side and each.is_graded]
        loads = f" {sum(bool(each.first_load) for each in graded)} loaded a skill."
        print(
            f"The {title} text: {sum(all(each.met) for each in graded)} right of {len(cases)}, "
            f"and {len(cases) - len(graded)} missing.{'' if of_body else loads}",
            flush=True,
        )
