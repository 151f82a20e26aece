"""Two people's computers, on which coding agents use the engineers' skills."""

from uuid import uuid4

from accounts.tokens import authenticate
from accounts.workstations import sign_in
from skills.agents.budgets import with_preset
from skills.agents.versions import set_agent
from skills.references import Reference
from skills.sessions.models import Run
from skills.sessions.runs import record_run
from skills.syncs.conversations import open_synced, record_use
from skills.syncs.offering import sync
from skills.syncs.served import report_held
from skillsplatform.demo.context import Demo

AGENT = "coding"
SKILLS = ["incident-triage", "release-notes"]


def fill(demo: Demo) -> None:
    set_agent(actor=demo.admin, name=AGENT, skills=SKILLS, budgets=with_preset("coding", {}))
    for owner, name, hosts, uses in [
        (demo.admin, "desktop", ["codex"], ["release-notes"]),
        (demo.operator, "laptop", ["claude-code", "gemini"], [*SKILLS, "incident-triage"]),
    ]:
        actor = authenticate(sign_in(actor=owner, name=name, computer=uuid4())[1])
        offer = sync(actor=actor, agent=AGENT, hosts=hosts).offer
        assert offer is not None
        held = [Reference(revision.skill.name, revision.number) for revision in offer.skills]
        report_held(actor=actor, references=held)
        for skill in uses:
            session = open_synced(actor=actor, agent=AGENT, external_id=str(uuid4()), held=held)
            record_use(actor=actor, session_id=session.id, name=skill)
            record_run(
                actor=actor,
                session_id=session.id,
                run_id="turn-1",
                status=Run.Status.COMPLETED,
                tool_calls=3,
            )
