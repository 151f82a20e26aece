"""The two rival changes to late-parcels, tried by a scripted agent: one wins, and one loses."""

import re

from outcomes.cases.editing import replace_cases
from outcomes.trials.models import Runner
from outcomes.trials.planning import Options
from outcomes.trials.starting import try_proposal
from skillsplatform.demo import runner
from skillsplatform.demo.context import Demo

SKILL = "late-parcels"
# A customer's question, and words that a good answer has.
CASES = [
    *(
        (f"My {thing} has been held at customs for {days} days. Is it lost?", "duty notice")
        for thing, days in [("kettle", 6), ("bicycle", 9), ("camera", 5), ("rug", 12)]
    ),
    *(
        (f"Only part of my {thing} came, in one box. Where is the rest?", "second box")
        for thing in ["bookcase", "dinner set", "tent"]
    ),
    *(
        (f"My {thing} is late. It was last scanned 3 days ago. What now?", "new date")
        for thing in ["lamp", "coat", "printer", "guitar", "mirror", "heater"]
    ),
    ("My desk was last scanned 10 days ago. What can you do?", "replacement"),
]


def fill(demo: Demo) -> None:
    evals = [
        {"id": number, "prompt": prompt, "checks": [{"contains": words}]}
        for number, (prompt, words) in enumerate(CASES, 1)
    ]
    replace_cases(actor=demo.admin, name=SKILL, document={"evals": evals})
    for proposal in demo.tenant.proposals.pending().filter(name=SKILL, author=""):
        try_proposal(
            actor=demo.operator, proposal_id=proposal.id, options=Options(runner=Runner.EXTERNAL)
        )
    runner.answer_all(demo, SKILL, _follow)


def _follow(skill: str, question: str) -> str:
    """What an agent would say that did just as the skill's steps tell it."""
    if "part of" in question:
        if "every tracking number" in skill:
            return "Your order was sent in two parts, and the second box arrives on Thursday."
        return "The carrier shows your order as delivered."
    if "customs" in question and "held at customs" in skill:
        return (
            "It is not lost, but waits at customs. Please look for a duty notice from the carrier."
        )
    [patience], [days] = re.findall(r"in the last (\d+)", skill), re.findall(r"\d+", question)
    if int(days) <= int(patience):
        return "It is still on its way. The carrier's new date is Thursday."
    return "I am sorry, it seems to be lost. Would you like a replacement or a refund?"
