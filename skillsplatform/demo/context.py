"""What each step that fills the demo is given."""

from dataclasses import dataclass
from uuid import uuid4

from accounts.actors import Actor
from accounts.models import Tenant
from approvals.library import imports
from approvals.models import Proposal
from approvals.proposals.arguments import Arguments
from approvals.proposals.propose import TRUSTED_ORIGIN, propose
from outcomes.decisions import decide
from skills.package import Found, PackageFile, build_package
from skills.sessions.opening import OpenSession, open_session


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
        list(imports.import_skills(actor=self.admin, found=[found]))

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
