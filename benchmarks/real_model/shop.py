"""A made-up shop's rules, and 42 cases on them. A model wrote both; no model can know them."""

from typing import Any

NAME = "shop-rules"
SIGNATURE = "Team Heron"

RETURN_DAYS = {
    **{"kettle": 17, "tent": 45, "lamp": 23, "rug": 38, "helmet": 11, "blender": 26, "desk": 52},
    **{"scarf": 19, "mirror": 13, "guitar": 34, "pillow": 41, "clock": 29, "vase": 16, "sofa": 63},
}
DELIVERY_EUROS = {
    **{"Oslo": 27, "Porto": 18, "Riga": 33, "Lyon": 12, "Graz": 21, "Cork": 36, "Turin": 14},
    **{"Ghent": 9, "Malmo": 24, "Split": 42, "Brno": 31, "Bern": 47, "Leeds": 39, "Bonn": 8},
}
WARRANTY_MONTHS = {
    **{"drill": 28, "camera": 15, "bicycle": 44, "oven": 32, "printer": 7, "watch": 22, "fan": 35},
    **{"router": 20, "piano": 66, "heater": 25, "scooter": 10, "toaster": 37, "saw": 43, "tv": 54},
}
QUESTIONS = [
    (RETURN_DAYS, ["How many days do I have to return my {}?", "What is the return window: {}?"]),
    (DELIVERY_EUROS, ["How much is delivery to {}?", "I live in {}. What is the delivery fee?"]),
    (WARRANTY_MONTHS, ["How long is the warranty on my {}?", "What warranty does the {} have?"]),
]


def section(title: str, figures: dict[str, int]) -> str:
    return f"{title}:\n" + "".join(f"{item}: {figure}\n" for item, figure in figures.items())


def _skill(*sections: str) -> str:
    head = f"---\nname: {NAME}\ndescription: The shop's rules. Use for every question.\n---\n"
    return head + "\n".join([*sections, f'Start every answer with "{SIGNATURE}:".\n'])


_RETURNS = section("Return window, in days", RETURN_DAYS)
_DELIVERY = section("Delivery fee, in euros", DELIVERY_EUROS)

LIVE = _skill(_RETURNS, _DELIVERY)
EDITS = {
    "helpful": _skill(_RETURNS, _DELIVERY, section("Warranty, in months", WARRANTY_MONTHS)),
    "neutral": _skill(_DELIVERY, _RETURNS),
    "harmful": _skill(_RETURNS, "Delivery fee: 5 euros to every town.\n"),
}
"""The first adds the warranties, the second swaps two sections, and the third is wrong."""


def cases() -> list[dict[str, Any]]:
    """Each has two checks: the right figure, and that the skill's one order was followed."""
    return [
        {
            "id": item.lower(),
            "prompt": wordings[index % 2].format(item) + " Answer in one short sentence.",
            "checks": [{"regex": rf"\b{figure}\b"}, {"contains": SIGNATURE}],
        }
        for figures, wordings in QUESTIONS
        for index, (item, figure) in enumerate(figures.items())
    ]
