"""A made-up canary whose runs all complete, and which customers' scores have halted."""

from random import Random

from outcomes.canaries.halting import halt_the_worse
from outcomes.models import SUCCESS
from outcomes.scores.scoring import score_run
from skills.agents.canaries import Split, assign
from skills.agents.staging import start
from skills.agents.versions import set_agent
from skills.references import Reference
from skills.sessions.sides import count_on_its_side
from skillsplatform.demo.context import Demo
from skillsplatform.demo.history import History

AGENT, SKILL = "collections", "payment-reminders"
DESCRIPTION = "Use when an invoice is overdue."
WAYS = [
    "Check for a payment on its way. Then send a reminder with the invoice and a link to pay.",
    "Send a final notice at once, and mention the late fee.",
]
COMPLAINTS = [
    "Example: I had already paid.",
    "Example: this was the first that I heard of the invoice.",
    "Example: the link to pay was missing.",
]
UNHAPPY = {False: 0.08, True: 0.42}


def tell_story(demo: Demo) -> None:
    for way in WAYS:
        demo.import_skill(SKILL, f"---\nname: {SKILL}\ndescription: {DESCRIPTION}\n---\n{way}\n")
    set_agent(actor=demo.admin, name=AGENT, skills=[SKILL])
    canary = start(actor=demo.admin, agent=AGENT, split=Split(Reference(SKILL, 2), 50), baseline=1)
    history = History(demo, Random(1))
    keys = {assign(canary, key).on_candidate: key for key in map(str, range(64))}
    for _, key in sorted(keys.items()):
        history.add(AGENT, range(7, 0, -1), {SKILL: (1, 1)}, daily=12, canary_key=key)
    history.save()
    for run in history.runs:
        count_on_its_side(run)
        if history.chance.random() < UNHAPPY[bool(run.session.on_candidate)]:
            comment = history.chance.choice(COMPLAINTS)
            score_run(actor=demo.runtime, run=run, name=SUCCESS, value=0, comment=comment)
    halt_the_worse()
