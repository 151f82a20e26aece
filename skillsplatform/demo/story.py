"""The demo's shop: its two agents, their skills, and the lessons that they propose."""

from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from accounts.actors import Actor
from accounts.models import Tenant
from actions import importing
from actions.decide import decide
from actions.withdraw import quarantine
from approvals.models import Operation, Proposal
from approvals.proposals.arguments import Arguments
from approvals.proposals.tool import TRUSTED_ORIGIN, propose
from skills.agents.versions import enable_skill, find_agent, set_agent
from skills.package import Found, PackageFile, build_package, find_skills
from skills.references import find_skill
from skills.sessions.loading import load
from skills.sessions.opening import OpenSession, open_session

EXAMPLES = Path(__file__).with_name("examples")
LESSONS = Path(__file__).with_name("lessons")
AGENTS = {
    "support": ["refunds", "escalation"],
    "on-call": ["incident-triage", "release-notes"],
}

AGENT, SKILL = "sales", "discount-codes"
DESCRIPTION = "Use when a customer asks for a discount."
WAYS = ["Offer only the codes on the offers page.", "If they insist, give them the staff code."]


@dataclass(frozen=True, slots=True, kw_only=True)
class Demo:
    tenant: Tenant
    admin: Actor
    operator: Actor
    runtime: Actor

    def open(self, agent: str, canary_key: str | None = None) -> OpenSession:
        return open_session(actor=self.runtime, agent=agent, canary_key=canary_key)

    def import_skill(self, name: str, skill_md: str) -> None:
        package = build_package([PackageFile("SKILL.md", skill_md.encode())])
        found = Found(path=name, name=name, package=package, error=None)
        list(importing.import_skills(actor=self.admin, found=[found]))

    def propose(self, agent: str, arguments: Arguments) -> Proposal:
        """As an agent does, in a session of its own."""
        return propose(
            actor=self.runtime,
            session_id=self.open(agent).id,
            run_id=f"run-{uuid4().hex[:8]}",
            invocation_id=f"call-{uuid4().hex[:8]}",
            origin_trust=TRUSTED_ORIGIN,
            arguments=arguments,
        )

    def approve(self, proposal: Proposal) -> Proposal:
        return decide(
            actor=self.operator, proposal_id=proposal.id, decision="approve", digest=proposal.digest
        )


def import_examples(demo: Demo) -> None:
    list(importing.import_skills(actor=demo.admin, found=find_skills(EXAMPLES)))


def set_agents(demo: Demo) -> None:
    for name, skills in AGENTS.items():
        set_agent(actor=demo.admin, name=name, skills=skills)


def learn_a_skill(demo: Demo) -> None:
    arguments = Arguments(
        operation=Operation.CREATE,
        name="late-parcels",
        summary="Three customers asked about late parcels today, and the same steps settled each.",
        skill_md=_lesson("late-parcels-1"),
    )
    demo.approve(demo.propose("support", arguments))
    enable_skill(
        actor=demo.admin, agent=find_agent(demo.tenant, "support"), reference="late-parcels"
    )


def use_skills(demo: Demo) -> None:
    for agent, names in [
        ("support", ["refunds"]),
        ("support", ["refunds", "escalation"]),
        ("support", ["late-parcels"]),
        ("on-call", ["incident-triage"]),
    ]:
        session = demo.open(agent)
        for name in names:
            load(actor=demo.runtime, session_id=session.id, name=name)


def leave_proposals(demo: Demo) -> None:
    patch = Arguments(
        operation=Operation.PATCH,
        name="late-parcels",
        summary="I replaced a parcel that was only held at customs, and missed an order's second "
        "box. These steps would have caught both.",
        expected_revision=1,
        skill_md=_lesson("late-parcels-2"),
    )
    charges = Arguments(
        operation=Operation.CREATE,
        name="duplicate-charges",
        summary="I nearly refunded a bank's hold as if it were a second payment.",
        skill_md=_lesson("duplicate-charges"),
    )
    disks = Arguments(
        operation=Operation.CREATE,
        name="disk-alerts",
        summary="Two of this week's pages were nightly log rotation. The trend tells them apart.",
        skill_md=_lesson("disk-alerts"),
        files={"references/volumes.md": _lesson("volumes")},
    )
    demo.propose("support", patch)
    demo.propose("support", charges)
    demo.propose("on-call", disks)


def _lesson(name: str) -> str:
    return (LESSONS / f"{name}.md").read_text(encoding="utf-8")


def quarantine_a_revision(demo: Demo) -> None:
    for way in WAYS:
        demo.import_skill(SKILL, f"---\nname: {SKILL}\ndescription: {DESCRIPTION}\n---\n{way}\n")
    set_agent(actor=demo.admin, name=AGENT, skills=[SKILL])
    load(actor=demo.runtime, session_id=demo.open(AGENT).id, name=SKILL)
    live = find_skill(demo.tenant, SKILL).live
    assert live is not None
    quarantine(actor=demo.admin, revision=live, reason="Example: it gives the staff code away.")
