"""A live skill against none, and selection among ten alike skills, on BANKING77's messages.

The messages and labels are by Casanueva, Temčinas, Gerz, Henderson and Vulić (2020), under
CC BY 4.0. A model wrote the skills' texts.
"""

import csv
import random
import time
from argparse import Namespace
from collections.abc import Collection
from itertools import chain
from pathlib import Path

from django.db import transaction

from benchmarks.real_model.tenants import finished, tenant_named
from outcomes.cases.editing import replace_cases
from outcomes.trials.lifecycle import start_trial
from outcomes.trials.live import try_skill
from outcomes.trials.planning import Options
from outcomes.trials.results import Selection
from outcomes.trials.selection import plan_selection
from skills.agents.versions import find_agent, set_agent
from skillsplatform.demo.story import Demo

INTENTS = {
    "pending_transfer": "a transfer still shows as pending",
    "transfer_timing": "asked how long a transfer takes",
    "transfer_not_received_by_recipient": "the recipient has not got the money",
    "balance_not_updated_after_bank_transfer": "the balance lacks a transfer that was made",
    "failed_transfer": "a transfer failed",
    "declined_transfer": "a transfer was declined",
    "beneficiary_not_allowed": "a beneficiary is not allowed",
    "transfer_into_account": "asked how to transfer money into the account",
    "receiving_money": "asked how to receive money from others",
    "cancel_transfer": "a transfer should be cancelled",
}
SKILLS = {intent.replace("_", "-"): intent for intent in INTENTS}
ROUTER, VAGUE = "categories", "banking-help"
# Offered "none" as a reply, a small model gave it every time and loaded nothing.
TO_CLASSIFY = "Classify this message. Reply with one category's name and nothing else.\n\n"
TO_PICK = "Call skill_load for the skill that fits this message.\n\n"


def measure(options: Namespace) -> None:
    with transaction.atomic():
        made = tenant_named(f"banking-{options.cases}")
        if not made.tenant.agents.exists():
            _furnish(made, messages_in(options.banking77 / "test.csv", options.cases))
    trials, began = made.tenant.trials, time.monotonic()
    trial = finished(
        trials.filter(name=ROUTER).first()
        or try_skill(actor=made.admin, name=ROUTER, agent="router", options=Options(preload=True))
    )
    print(
        f"A live skill against none: {trial.baseline_met} of {trial.tests} without, "
        f"{trial.candidate_met} with. {trial.verdict} ({trial.tally}). "
        f"Tokens an answer: {trial.token_change} more. {time.monotonic() - began:.0f} s so far.",
        flush=True,
    )
    for agent in ("alike", "alike-and-vague"):
        [plan], _ = plan_selection(find_agent(made.tenant, agent), Options())
        earlier = trials.filter(version__agent__name=agent).first()
        trial = finished(earlier or start_trial(actor=made.admin, plan=plan))
        result = Selection(trial)
        print(
            f"Selection, {agent}: {trial.candidate_met} of {trial.tests} right, {result.loads} "
            f"loaded anything, {sum(each.loaded[VAGUE] for each in result.skills)} went to {VAGUE},"
            f" {trial.missing} missing. {time.monotonic() - began:.0f} s so far."
        )
        for each in result.skills:
            print(f"  {each.skill}: {each.own} of {each.prompts} {each.taken_by}", flush=True)


def messages_in(
    sheet: Path, count: int, intents: Collection[str] = INTENTS, seed: int = 0
) -> list[tuple[str, str]]:
    """Return a seeded sample of messages with their intents, which take turns."""
    with sheet.open(encoding="utf-8", newline="") as file:
        rows = [(row["text"].strip(), row["category"]) for row in csv.DictReader(file)]
    random.Random(seed).shuffle(rows)
    by_intent = [[row for row in rows if row[1] == intent] for intent in intents]
    return list(chain.from_iterable(zip(*by_intent, strict=False)))[:count]


def naming_only(intent: str, intents: Collection[str] = INTENTS) -> str:
    """Return a pattern for an answer that names this intent and no other."""
    others = "|".join(other for other in intents if other != intent)
    return rf"(?s)\A(?!.*(?:{others})).*{intent}"


def _furnish(made: Demo, messages: list[tuple[str, str]]) -> None:
    body = "Classify the message into one category:\n" + "\n".join(f"- {x}" for x in INTENTS)
    made.import_skill(ROUTER, "Use to classify a customer's message.", body)
    evals = []
    for text, intent in messages:
        evals.append({"prompt": TO_CLASSIFY + text, "checks": [{"regex": naming_only(intent)}]})
    replace_cases(actor=made.admin, name=ROUTER, document={"evals": evals})
    for name, intent in SKILLS.items():
        made.import_skill(name, f"Use when {INTENTS[intent]}.", f"Pass it to the {name} team.")
        own = [{"query": TO_PICK + t, "should_trigger": True} for t, i in messages if i == intent]
        replace_cases(actor=made.admin, name=name, document=own)
    made.import_skill(VAGUE, "Use for any question about transfers or money.", "Be helpful.")
    agents = {"router": [ROUTER], "alike": [*SKILLS], "alike-and-vague": [*SKILLS, VAGUE]}
    for agent, skills in agents.items():
        set_agent(actor=made.admin, name=agent, skills=skills)
