"""The tasks on which improvements are measured: where each starts, its cases, and its test."""

from argparse import Namespace
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

from benchmarks.real_model import shop
from benchmarks.real_model.banking import INTENTS, SKILLS, messages_in, naming_only
from outcomes.trials.models import Runner

ROUTE = "Route the customer's message to one queue. Reply with the queue's name and nothing else."
CLASSIFY = (
    "Classify the customer's message into one category. "
    "Reply with the category's name and nothing else."
)
CARD_INTENTS = (
    *("card_arrival", "card_delivery_estimate", "card_linking", "card_not_working"),
    *("card_swallowed", "compromised_card", "declined_card_payment", "getting_spare_card"),
    *("lost_or_stolen_card", "order_physical_card"),
)
"""Nothing was tuned on these."""
MESSAGES = 135
"""Dealt, they give 60 for training, 30 for validation and 45 held out."""
SEARCH_ANSWERS = 300
PROMPTS_PER_SKILL = 9

Cases = list[dict[str, Any]]


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    body: str
    cases: Cases


@dataclass(frozen=True)
class Task:
    skills: list[Skill]
    test: Cases
    """Cases that the product is given only once every search has ended."""
    answers: int
    aim: str = "body"

    @property
    def runner(self) -> Runner:
        return Runner.BUILTIN if self.aim == "body" else Runner.EXTERNAL


def routing(
    options: Namespace, first_line: str = ROUTE, intents: Collection[str] = INTENTS, seed: int = 0
) -> Task:
    """One skill lists ten intents. The seed draws the messages that the search is given."""
    body = f"{first_line}\n\n" + "\n".join(f"- {intent}" for intent in intents)

    def routed(sheet: str, count: int, seed: int) -> Cases:
        return [
            {
                "prompt": text,
                "expected_output": intent,
                "checks": [{"regex": naming_only(intent, intents)}],
            }
            for text, intent in messages_in(options.banking77 / sheet, count, intents, seed)
        ]

    cases, test = routed("train.csv", MESSAGES, seed), routed("test.csv", options.cases, 0)
    skill = Skill("queues", "Use to route a customer's message.", body, cases)
    return Task([skill], test, answers=SEARCH_ANSWERS + 2 * MESSAGES // 3)


def missing_facts(options: Namespace) -> Task:
    """The shop's skill lacks its warranties. The test has new wordings, and old facts too."""

    def asking(wording: str, figures: dict[str, int], unit: str, every: int = 1) -> Cases:
        return [
            {
                "prompt": wording.format(item),
                "expected_output": f"{figure} {unit}",
                "checks": [{"regex": rf"\b{figure}\b"}],
            }
            for item, figure in list(figures.items())[::every]
        ]

    warranties = partial(asking, figures=shop.WARRANTY_MONTHS, unit="months")
    returns = partial(asking, figures=shop.RETURN_DAYS, unit="days")
    cases = [
        *warranties("How long is the warranty on my {}?"),
        *warranties("What warranty does the {} have?"),
        *warranties("For how long is a {} under warranty?"),
        *returns("How many days do I have to return my {}?", every=2),
    ]
    test = [
        *warranties("My {} broke. How long does its guarantee last?"),
        *warranties("Tell me the warranty period for a new {}, please."),
        *returns("Until when can I send back a {}?"),
    ]
    body = "Answer in a few words.\n\n" + shop.section("Return window, in days", shop.RETURN_DAYS)
    return Task([Skill(shop.NAME, "The shop's rules.", body.strip(), cases)], test, answers=240)


def alike_skills(options: Namespace) -> Task:
    """Ten skills, one for each intent, start with descriptions that do not tell them apart."""

    def loading(name: str, sheet: str, count: int) -> Cases:
        return [
            {"prompt": text, "checks": [{"loads": name}]}
            for text, _ in messages_in(options.banking77 / sheet, count, [SKILLS[name]])
        ]

    skills = [
        Skill(
            name, "Use for transfers.", "Be helpful.", loading(name, "train.csv", PROMPTS_PER_SKILL)
        )
        for name in SKILLS
    ]
    test = [case for name in SKILLS for case in loading(name, "test.csv", options.cases // 10)]
    return Task(skills, test, answers=120, aim="description")


TASKS: dict[str, Callable[[Namespace], Task]] = {
    "transfers": routing,
    "second-seed": partial(routing, seed=1),
    "reworded": partial(routing, first_line=CLASSIFY),
    "cards": partial(routing, intents=CARD_INTENTS),
    "shop": missing_facts,
    "selection": alike_skills,
}
