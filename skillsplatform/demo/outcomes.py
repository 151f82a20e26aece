"""Four made-up weeks of a billing agent, so that the outcomes and rollout pages have a story.

Skills, proposals, refusals and evidence go through the real services. Proposals are dated back;
revisions never change, so they keep today's date.
"""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.errors import Refusal
from accounts.models import Scope
from accounts.tokens import authenticate, create_service_token
from approvals.models import Operation, Proposal
from approvals.proposals.arguments import Arguments
from approvals.proposals.propose import TRUSTED_ORIGIN, propose
from approvals.rollout.evidence import add_evidence
from approvals.rollout.pairs import REQUIRED
from outcomes.decisions import decide
from outcomes.usage.counting import count_outcomes
from skills.agents.versions import set_agent
from skillsplatform.console.outcomes.freshness import EXAMPLE_SERVICE
from skillsplatform.demo import canaries
from skillsplatform.demo.context import Demo
from skillsplatform.demo.history import History

AGENT = "billing"
DISPUTES = "invoice-disputes"
SKILLS = {
    DISPUTES: (
        "Use when a customer says that an invoice is wrong.",
        [
            "Compare the invoice with the order, line by line.",
            "Check whether the plan changed in the middle of the month.",
            "Ask which line looks wrong before offering a credit note.",
        ],
    ),
    "payment-plans": (
        "Use when a customer asks to pay an invoice in parts.",
        ["Offer up to three monthly parts.", "Confirm the dates in writing."],
    ),
    "tax-ids": ("Notes on identifiers.", ["Check the number's format, then reissue the invoice."]),
    "expired-cards": (
        "Use when a payment fails because the card has expired.",
        ["Send the link for updating the card.", "Retry the payment once it is updated."],
    ),
    "billing-addresses": (
        "Use when a customer wants another address on an invoice.",
        ["Change the address on the account first.", "Reissue only this year's invoices."],
    ),
}


def fill(demo: Demo) -> None:
    scopes = [Scope.SESSION_WRITE, Scope.SKILL_WRITE]
    _, secret = create_service_token(actor=demo.admin, service=EXAMPLE_SERVICE, scopes=scopes)
    demo = replace(demo, runtime=authenticate(secret))
    with transaction.atomic():
        _tell_story(demo)
        canaries.tell_story(demo)
        _add_evidence(demo, "example-first-try.csv", pairs=40, wins=7, losses=3)
        _add_evidence(demo, "example-second-try.csv", pairs=120, wins=24, losses=7)


def count(demo: Demo) -> None:
    count_outcomes()


def _tell_story(demo: Demo) -> None:
    """The second revision of a skill helps, and the third, a shortcut, does harm."""
    history = History(demo, random.Random(1))
    steps = SKILLS[DISPUTES][1]
    for name in ("payment-plans", "tax-ids", "expired-cards"):
        demo.import_skill(name, _skill_md(name))
    set_agent(actor=demo.admin, name=AGENT, skills=[])
    _decide(demo, _propose(demo, DISPUTES, "These checks settled two disputes.", steps[:1]), 29, 3)
    enabled = [DISPUTES, "payment-plans", "tax-ids"]
    set_agent(actor=demo.admin, name=AGENT, skills=enabled, budgets={"catalog_entries": 3})
    history.add(AGENT, range(28, 19, -1), {DISPUTES: (0.55, 0.64), "payment-plans": (0.2, 0.8)})

    _propose(demo, DISPUTES, "Plan changes explain many disputes.", steps[:2], revision=1)
    fuller = _propose(demo, DISPUTES, "Two more checks would have helped.", steps, revision=1)
    _decide(demo, fuller, 19, 5)
    with suppress(Refusal):
        _propose(demo, DISPUTES, "A late copy of the same lesson.", steps[1:], revision=1)
    history.add(AGENT, range(19, 8, -1), {DISPUTES: (0.58, 0.87), "payment-plans": (0.2, 0.8)})

    credit = ["Issue a credit note for any amount that is disputed."]
    denied = _propose(demo, DISPUTES, "Customers like credit notes.", credit, revision=2)
    _decide(demo, denied, 12, 1, denial="Credit notes need a cause.")
    _decide(demo, _propose(demo, "billing-addresses", "Asked for twice this week."), 10, 26)
    shortcut = ["Resend the invoice, and say that it was checked."]
    _decide(demo, _propose(demo, DISPUTES, "This is quicker.", shortcut, revision=2), 8, 2)
    history.add(AGENT, range(8, 4, -1), {DISPUTES: (0.57, 0.58), "payment-plans": (0.2, 0.8)})

    set_agent(actor=demo.admin, name=AGENT, skills=[*enabled, "expired-cards"])
    history.add(AGENT, range(4, 0, -1), {DISPUTES: (0.57, 0.58), "payment-plans": (0.2, 0.8)})
    for origin in ("tool", "tool", "tool", TRUSTED_ORIGIN):
        with suppress(Refusal):
            _propose(demo, "payment-plans", "Allow six parts.", revision=1, origin=origin)

    weeks = range(28, 0, -1)
    uses = {"refunds": (0.45, 0.86), "escalation": (0.15, 0.7), "late-parcels": (0.3, 0.78)}
    history.add("support", weeks, uses, daily=16)
    uses = {"incident-triage": (0.6, 0.75), "release-notes": (0.1, 0.9)}
    history.add("on-call", weeks, uses, daily=4)
    history.add_reviews(AGENT, last=60)
    history.save()


def _skill_md(name: str, steps: list[str] | None = None) -> str:
    description, usual = SKILLS[name]
    body = "".join(f"{number}. {step}\n" for number, step in enumerate(steps or usual, 1))
    return f"---\nname: {name}\ndescription: {description}\n---\n{body}"


def _propose(
    demo: Demo,
    name: str,
    summary: str,
    steps: list[str] | None = None,
    *,
    revision: int | None = None,
    origin: str = TRUSTED_ORIGIN,
) -> Proposal:
    return propose(
        actor=demo.runtime,
        session_id=demo.open(AGENT).id,
        run_id="example",
        invocation_id="example",
        origin_trust=origin,
        arguments=Arguments(
            operation=Operation.PATCH if revision else Operation.CREATE,
            name=name,
            summary=summary,
            expected_revision=revision,
            skill_md=_skill_md(name, steps),
        ),
    )


def _decide(demo: Demo, proposal: Proposal, days_ago: int, hours: int, denial: str = "") -> None:
    """Decide it as if so many days ago, after a wait of so many hours."""
    decide(
        actor=demo.operator,
        proposal_id=proposal.id,
        decision="deny" if denial else "approve",
        digest=proposal.digest,
        reason=denial,
    )
    closed = _days_ago(days_ago)
    with_rivals = demo.tenant.proposals.filter(name=proposal.name, closed_at__gt=_days_ago(1))
    with_rivals.update(created_at=closed - timedelta(hours=hours), closed_at=closed)


def _days_ago(days: int) -> datetime:
    return timezone.now() - timedelta(days=days)


def _add_evidence(demo: Demo, file_name: str, *, pairs: int, wins: int, losses: int) -> None:
    results = ["no,yes"] * wins + ["yes,no"] * losses + ["yes,yes"] * (pairs - wins - losses)
    rows = [f"example-{number},{result},0,0" for number, result in enumerate(results, 1)]
    add_evidence(
        actor=demo.admin,
        model_policy="default",
        policy_profile="default",
        data="\n".join([",".join(REQUIRED), *rows]).encode(),
        file_name=file_name,
    )
