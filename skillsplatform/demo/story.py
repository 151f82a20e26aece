"""The demo's shop: its two agents, their skills, and the lessons that they propose."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

from accounts.actors import Actor
from accounts.models import Scope, Tenant
from accounts.tokens import authenticate, create_service_token
from actions import importing
from actions.decide import Decision, decide
from actions.withdraw import quarantine
from approvals.models import Operation, Proposal
from approvals.proposals.arguments import Arguments
from approvals.proposals.tool import TRUSTED_ORIGIN, propose
from outcomes.cases.editing import replace_cases
from skills.agents.versions import enable_skill, find_agent, set_agent
from skills.package import Found, PackageFile, build_package, find_skills
from skills.references import Reference, find_revision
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

    def service(self, name: str, *scopes: Scope) -> Actor:
        """Return a new service token's actor."""
        return authenticate(create_service_token(actor=self.admin, service=name, scopes=scopes)[1])

    def import_skill(self, name: str, description: str, *bodies: str) -> None:
        """Import one revision for each body."""
        for body in bodies:
            file = PackageFile("SKILL.md", skill_md(name, description, body).encode())
            found = Found(path=name, name=name, package=build_package([file]), error=None)
            list(importing.import_skills(actor=self.admin, found=[found]))

    def set_cases(self, name: str, cases: Iterable[tuple[str, str]]) -> None:
        """Give a skill cases, each a prompt and the words that a good answer has."""
        evals = [{"prompt": prompt, "checks": [{"contains": words}]} for prompt, words in cases]
        replace_cases(actor=self.admin, name=name, document={"evals": evals})

    def propose(
        self,
        agent: str,
        name: str,
        summary: str,
        text: str,
        *,
        revision: int | None = None,
        origin: str = TRUSTED_ORIGIN,
        **more: Any,
    ) -> Proposal:
        """Propose a SKILL.md as an agent does: a new skill, or a patch of `revision`."""
        operation = Operation.PATCH if revision else Operation.CREATE
        more |= {"name": name, "summary": summary, "skill_md": text, "expected_revision": revision}
        return propose(
            actor=self.runtime,
            session_id=self.open(agent).id,
            run_id=f"run-{uuid4().hex[:8]}",
            invocation_id=f"call-{uuid4().hex[:8]}",
            origin_trust=origin,
            arguments=Arguments(operation=operation, **more),
        )

    def decide(self, proposal: Proposal, decision: Decision = "approve", **more: Any) -> Proposal:
        more |= {"proposal_id": proposal.id, "digest": proposal.digest}
        return decide(actor=self.operator, decision=decision, **more)


def skill_md(name: str, description: str, body: str) -> str:
    return f"---\nname: {name}\ndescription: {description}\n---\n{body}\n"


def import_examples(demo: Demo) -> None:
    list(importing.import_skills(actor=demo.admin, found=find_skills(EXAMPLES)))


def set_agents(demo: Demo) -> None:
    for name, skills in AGENTS.items():
        set_agent(actor=demo.admin, name=name, skills=skills)


def learn_a_skill(demo: Demo) -> None:
    summary = "Three customers asked about late parcels today, and the same steps settled each."
    demo.decide(demo.propose("support", "late-parcels", summary, lesson("late-parcels-1")))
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
    summary = (
        "I replaced a parcel that was only held at customs, and missed an order's second box. "
        "These steps would have caught both."
    )
    demo.propose("support", "late-parcels", summary, lesson("late-parcels-2"), revision=1)
    summary = "I nearly refunded a bank's hold as if it were a second payment."
    demo.propose("support", "duplicate-charges", summary, lesson("duplicate-charges"))
    summary = "Two of this week's pages were nightly log rotation. The trend tells them apart."
    files = {"references/volumes.md": lesson("volumes")}
    demo.propose("on-call", "disk-alerts", summary, lesson("disk-alerts"), files=files)


def lesson(name: str) -> str:
    return (LESSONS / f"{name}.md").read_text(encoding="utf-8")


def quarantine_a_revision(demo: Demo) -> None:
    demo.import_skill(SKILL, DESCRIPTION, *WAYS)
    set_agent(actor=demo.admin, name=AGENT, skills=[SKILL])
    load(actor=demo.runtime, session_id=demo.open(AGENT).id, name=SKILL)
    live = find_revision(demo.tenant, Reference(SKILL))
    quarantine(actor=demo.admin, revision=live, reason="Example: it gives the staff code away.")
