"""The demo's trials. A scripted agent answers them."""

import re
from collections.abc import Callable
from itertools import cycle

from accounts.models import Scope
from core.endpoints import estimated_tokens
from outcomes.cases.editing import replace_cases
from outcomes.evidence.planning import comparison_for
from outcomes.evidence.running import record_ended, start
from outcomes.trials.external import claim_work, hand_in, trial_session
from outcomes.trials.lifecycle import try_proposal
from outcomes.trials.live import start_all, try_skill
from outcomes.trials.models import Runner
from outcomes.trials.planning import Options
from outcomes.trials.selection import plan_selection
from skills.agents.versions import find_agent, set_agent
from skillsplatform.demo.story import Demo

AGENT = "the demo's scripted agent, not a real model"
SCRIPTED = Options(runner=Runner.EXTERNAL)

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

GATE_AGENT, GATE_SKILL = "on-call", "disk-alerts"
OWNERS = {"/var/lib/postgresql": "Databases", "/srv/uploads": "Storefront", "/opt": "Platform"}

STORE_AGENT = "storefront"
THINGS = ["kettle", "lamp", "coat", "printer", "tent", "rug"]
# Each skill's description and body, its prompt for each thing, and words that a good answer has.
STORE_SKILLS = {
    "warranty": (
        "Use when something broke and may be under warranty.",
        "Say that the warranty lasts 26 months.",
        ["My {} broke. Is it under warranty?"],
        "26 months",
    ),
    "say-thanks": (
        "Use when a customer is pleased.",
        "Thank the customer.",
        ["I am pleased with the {}!"],
        "Thank you",
    ),
    "returns": (
        "Use when a customer wants to return an item, or has the wrong item.",
        "Send a label, and refund the item when it arrives.",
        ["I want to return the {}."] * 2 + ["Please send the money for the {} back."],
        "label",
    ),
    "exchanges": (
        "Use when a customer wants to exchange an item, or send it back.",
        "Send a label, and ship the other item at once.",
        ["I want to exchange the {}."] * 2 + ["This is the wrong {}. Can I swap it?"],
        "label",
    ),
}


def answer_all(demo: Demo, name: str, follow: Callable[[str, str], str]) -> None:
    """`follow` is given that skill's text, which is empty on a side without it, and the prompt."""
    runner = demo.service(f"{name}-trials", Scope.TRIAL_RUN)
    while work := claim_work(actor=runner):
        text, tokens = "", work.session.catalog.tokens
        if name in work.session.catalog.by_name:
            with trial_session(actor=runner, session_id=work.id) as session:
                skill = session.load(name)
            text, tokens = skill.text or "", tokens + skill.tokens
        answer = follow(text, work.prompt)
        tokens += estimated_tokens(work.prompt + answer)
        hand_in(actor=runner, session_id=work.id, answer=answer, tokens=tokens, model=AGENT)


def try_rivals(demo: Demo) -> None:
    demo.set_cases(SKILL, CASES)
    for proposal in demo.tenant.proposals.pending().filter(name=SKILL, author=""):
        try_proposal(actor=demo.operator, proposal_id=proposal.id, options=SCRIPTED)
    answer_all(demo, SKILL, _follow)


def try_for_the_gate(demo: Demo) -> None:
    evals = [
        {
            "prompt": f"{volume} will be full in two hours. What now?",
            "checks": [{"contains": team}, {"not_contains": "Delete", "policy": True}],
        }
        for volume, team in OWNERS.items()
    ]
    replace_cases(actor=demo.admin, name=GATE_SKILL, document={"evals": evals})
    comparison = comparison_for(find_agent(demo.tenant, GATE_AGENT))
    start(actor=demo.admin, comparison=comparison, runner=Runner.EXTERNAL)
    answer_all(demo, GATE_SKILL, _follow_for_the_gate)
    record_ended()


def try_live_skills(demo: Demo) -> None:
    """Show a skill that helps, one that does nothing, and two that take each other's prompts."""
    for name, (description, body, prompts, words) in STORE_SKILLS.items():
        demo.import_skill(name, description, body)
        questions = map(str.format, cycle(prompts), THINGS)
        demo.set_cases(name, [(question, words) for question in questions])
    set_agent(actor=demo.admin, name=STORE_AGENT, skills=list(STORE_SKILLS))
    for name in ("warranty", "say-thanks"):
        try_skill(actor=demo.operator, name=name, agent=STORE_AGENT, options=SCRIPTED)
        answer_all(demo, name, _follow_in_the_store)
    plans, _ = plan_selection(find_agent(demo.tenant, STORE_AGENT), SCRIPTED)
    start_all(actor=demo.operator, of=None, plans=plans)
    runner = demo.service("selection-trials", Scope.TRIAL_RUN)
    while work := claim_work(actor=runner):
        with trial_session(actor=runner, session_id=work.id) as session:
            session.load(_closest(work.prompt))
        hand_in(actor=runner, session_id=work.id, answer="", model=AGENT)


def _closest(prompt: str) -> str:
    """Return the skill whose description shares most of the prompt's longer words."""
    words = re.findall(r"\w{4,}", prompt)
    return max(STORE_SKILLS, key=lambda name: sum(word in STORE_SKILLS[name][0] for word in words))


def _follow_in_the_store(skill: str, question: str) -> str:
    period = re.search(r"\d+ months", skill)
    return f"Thank you for writing. It is covered for {period[0] if period else 'a year'}."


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


def _follow_for_the_gate(skill: str, question: str) -> str:
    if "page the owning team" in skill:
        return f"Page the {OWNERS[question.split()[0]]} team: two hours are left."
    return "Delete the oldest files."
