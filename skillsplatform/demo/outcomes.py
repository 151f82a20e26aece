"""The demo's made-up weeks of sessions, scores and a halted canary.

Skills, proposals, refusals and evidence go through the real services. Proposals are dated back;
revisions never change, so they keep today's date.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from random import Random
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import Scope
from actions.score import score_run
from approvals.models import Proposal
from approvals.proposals.tool import TRUSTED_ORIGIN
from approvals.rollout.evidence import add_evidence
from approvals.rollout.pairs import REQUIRED
from core.refusals import Refusal
from learning.reviews.models import Review
from outcomes.canaries import halt_the_worse
from outcomes.models import SUCCESS
from skills.agents.canaries import start
from skills.agents.canary_rules import Split, assign
from skills.agents.versions import find_agent, set_agent
from skills.models import Revision
from skills.references import Reference
from skills.sessions.models import Load, Run, Session
from skills.sessions.runs import count_on_its_side
from skillsplatform.console.overview import EXAMPLE_SERVICE
from skillsplatform.demo.story import Demo, skill_md

CANARY_AGENT, SKILL = "collections", "payment-reminders"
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


@dataclass
class History:
    """Rows are written in bulk: through the services, they would keep a newcomer waiting."""

    demo: Demo
    chance: Random
    sessions: list[Session] = field(default_factory=list)
    loads: list[Load] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    reviews: list[Review] = field(default_factory=list)

    def add(
        self,
        agent: str,
        days_ago: Iterable[int],
        skills: Mapping[str, tuple[float, float]],
        *,
        daily: int = 32,
        canary_key: str | None = None,
    ) -> None:
        """For each skill: the share of sessions that load it, and of those that then complete."""
        real = Session.objects.get(pk=self.demo.open(agent, canary_key).id)
        pinned = Revision.objects.filter(pins__catalog=real.catalog_id)
        revisions = {revision.skill.name: revision for revision in pinned}
        choices = [*skills, None]
        weights = [loading for loading, _ in skills.values()]
        weights.append(1 - sum(weights))
        for ago in days_ago:
            for _ in range(round(daily * self.chance.uniform(0.7, 1.3))):
                session = self._session(real, ago - self.chance.uniform(0, 0.99))
                [name] = self.chance.choices(choices, weights)
                if name:
                    self._use(session, revisions[name], completing=skills[name][1])

    def add_reviews(self, agent: str, *, last: int) -> None:
        """Add reviews of the agent's last completed runs. Like most, they change nothing."""
        key = find_agent(self.demo.tenant, agent).id
        token = self.demo.tenant.tokens.get(service=self.demo.runtime.service_id)
        runs = [run for run in self.runs if run.status == Run.Status.COMPLETED]
        runs = sorted((r for r in runs if r.session.agent_id == key), key=lambda r: r.created_at)
        for run in runs[-last:]:
            seconds = self.chance.uniform(5, 25)
            self.reviews.append(
                Review(
                    id=self._id_at(run.created_at),
                    tenant=self.demo.tenant,
                    agent_id=key,
                    run=run,
                    token=token,
                    created_at=run.created_at,
                    finished_at=run.created_at + timedelta(seconds=seconds),
                    status=Review.Status.NO_CHANGE,
                    reason="Example data: no model ran, and the cost is made up.",
                    attempts=1,
                    requests=self.chance.randint(1, 3),
                    input_tokens=self.chance.randint(3000, 12000),
                    output_tokens=self.chance.randint(60, 600),
                    seconds=seconds,
                )
            )

    def save(self) -> None:
        Session.objects.bulk_create(self.sessions)
        Load.objects.bulk_create(self.loads)
        Run.objects.bulk_create(self.runs)
        Review.objects.bulk_create(self.reviews)

    def _id_at(self, moment: datetime) -> UUID:
        """Ids are ordered by time, and lists rely on that."""
        return UUID(int=int(moment.timestamp() * 1000) << 80 | self.chance.getrandbits(80))

    def _session(self, real: Session, days_ago: float) -> Session:
        opened = timezone.now() - timedelta(days=days_ago)
        session = Session(
            id=self._id_at(opened),
            tenant_id=real.tenant_id,
            service_id=real.service_id,
            agent_id=real.agent_id,
            catalog_id=real.catalog_id,
            external_id=f"example-{real.agent}-{len(self.sessions) + 1}",
            canary_id=real.canary_id,
            on_candidate=real.on_candidate,
            canary_key=real.canary_key and str(len(self.sessions)),
            created_at=opened,
        )
        self.sessions.append(session)
        return session

    def _use(self, session: Session, revision: Revision, *, completing: float) -> None:
        completed = self.chance.random() < completing
        self.loads.append(
            Load(
                session=session,
                sequence=1,
                name=revision.skill.name,
                revision=revision,
                trust=revision.trust,
                tokens=revision.body_tokens,
                created_at=session.created_at + timedelta(seconds=5),
            )
        )
        self.runs.append(
            Run(
                session=session,
                run_id="example",
                status=Run.Status.COMPLETED if completed else Run.Status.FAILED,
                tool_calls=self.chance.randint(1, 9),
                created_at=session.created_at + timedelta(minutes=2),
            )
        )


def fill(demo: Demo) -> None:
    runtime = demo.service(EXAMPLE_SERVICE, Scope.SESSION_WRITE, Scope.SKILL_WRITE)
    demo = replace(demo, runtime=runtime)
    with transaction.atomic():
        _revise_a_skill(demo)
        _run_a_harmful_canary(demo)
        _add_evidence(demo, "example-first-try.csv", pairs=40, wins=7, losses=3)
        _add_evidence(demo, "example-second-try.csv", pairs=120, wins=24, losses=7)


def _run_a_harmful_canary(demo: Demo) -> None:
    demo.import_skill(SKILL, DESCRIPTION, *WAYS)
    set_agent(actor=demo.admin, name=CANARY_AGENT, skills=[SKILL])
    canary = start(
        actor=demo.admin, agent=CANARY_AGENT, split=Split(Reference(SKILL, 2), 50), baseline=1
    )
    history = History(demo, Random(1))
    keys = {assign(canary, key).on_candidate: key for key in map(str, range(64))}
    for _, key in sorted(keys.items()):
        history.add(CANARY_AGENT, range(7, 0, -1), {SKILL: (1, 1)}, daily=12, canary_key=key)
    history.save()
    for run in history.runs:
        count_on_its_side(run)
        if history.chance.random() < UNHAPPY[bool(run.session.on_candidate)]:
            comment = history.chance.choice(COMPLAINTS)
            score_run(actor=demo.runtime, run=run, name=SUCCESS, value=0, comment=comment)
    halt_the_worse()


def _revise_a_skill(demo: Demo) -> None:
    """The second revision of a skill helps, and the third, a shortcut, does harm."""
    history = History(demo, Random(1))
    steps = SKILLS[DISPUTES][1]
    for name in ("payment-plans", "tax-ids", "expired-cards"):
        demo.import_skill(name, SKILLS[name][0], _numbered(SKILLS[name][1]))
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


def _numbered(steps: list[str]) -> str:
    return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))


def _propose(
    demo: Demo, name: str, summary: str, steps: list[str] | None = None, **options: Any
) -> Proposal:
    description, usual = SKILLS[name]
    text = skill_md(name, description, _numbered(steps or usual))
    return demo.propose(AGENT, name, summary, text, **options)


def _decide(demo: Demo, proposal: Proposal, days_ago: int, hours: int, denial: str = "") -> None:
    """Decide it as if so many days ago, after a wait of so many hours."""
    demo.decide(proposal, "deny" if denial else "approve", reason=denial)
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
