"""An improvement of a skill that routes BANKING77's messages, scored on messages it never had.

The search gets 135 messages of train.csv, and the score is on `--cases` of test.csv.
"""

import time
from argparse import Namespace
from difflib import unified_diff

from django.db import transaction

from benchmarks.real_model.banking import INTENTS, messages_in, naming_only
from benchmarks.real_model.tenants import finished, tenant_named
from learning.improvements import lifecycle, search
from learning.improvements.models import Improvement
from outcomes.cases.editing import Held, replace_cases
from outcomes.cases.models import AddedCase
from outcomes.trials.lifecycle import start_trial
from outcomes.trials.models import Trial
from outcomes.trials.planning import Options, Plan
from skills.agents.versions import set_agent
from skills.package.evals import read_case

NAME = "queues"
START = (
    "Route the customer's message to one queue. Reply with the queue's name and nothing else.\n\n"
    + "\n".join(f"- {intent}" for intent in INTENTS)
)
MESSAGES = 135
# 300 for the search, and two for each of the 45 held-out cases.
ANSWERS = 390


def measure(options: Namespace) -> None:
    with transaction.atomic():
        made = tenant_named("improving")
        if not made.tenant.agents.exists():
            made.import_skill(NAME, "Use to route a customer's message.", START)
            messages = messages_in(options.banking77 / "train.csv", MESSAGES)
            evals = [{"prompt": text, "checks": [{"equals": intent}]} for text, intent in messages]
            replace_cases(actor=made.admin, name=NAME, document={"evals": evals})
            set_agent(actor=made.admin, name=NAME, skills=[NAME])
            choices = lifecycle.Choices(agent=NAME, answers=ANSWERS)
            lifecycle.start(actor=made.admin, name=NAME, choices=choices)
    row = made.tenant.improvements.get()
    _see_through(row)
    best = row.best
    assert best is not None
    print(f"{row.reason} It took {row.answers_done} answers and {row.tokens:,} tokens.")
    print(f"The text went from {len(START):,} to {len(best.text):,} characters.")
    print(*unified_diff(START.splitlines(), best.text.splitlines(), lineterm=""), sep="\n")
    if best.draft is None:
        return
    cases = [
        read_case({"id": number, "prompt": text, "checks": [{"regex": naming_only(intent)}]})
        for number, (text, intent) in enumerate(
            messages_in(options.banking77 / "test.csv", options.cases), 1
        )
    ]
    plan = Plan(
        kind=Trial.Kind.BRANCH,
        name=NAME,
        version=row.version,
        cases=[Held(NAME, case, AddedCase()) for case in cases],
        baseline={NAME: row.base},
        candidate={NAME: best.draft},
        options=Options(preload=True),
    )
    earlier = made.tenant.trials.filter(kind=plan.kind, case_count=len(cases)).first()
    trial = finished(earlier or start_trial(actor=made.admin, plan=plan))
    print(
        f"Of {trial.tests} test messages, the starting text got {trial.baseline_met} right and "
        f"the best {trial.candidate_met}: {trial.tally}."
    )


def _see_through(row: Improvement) -> None:
    """Do the workers' part here, and print each edit once it is settled."""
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
