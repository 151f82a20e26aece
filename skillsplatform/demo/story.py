"""A shop's two agents: the skills that people gave them, and the lessons that they propose."""

from pathlib import Path

from approvals.library import imports
from approvals.models import Operation
from approvals.proposals.arguments import Arguments
from skills.agents.versions import enable_skill, find_agent, set_agent
from skills.package import find_skills
from skills.sessions.loading import load
from skillsplatform.demo.context import Demo

EXAMPLES = Path(__file__).with_name("examples")
LESSONS = Path(__file__).with_name("lessons")
AGENTS = {
    "support": ["refunds", "escalation"],
    "on-call": ["incident-triage", "release-notes"],
}


def import_examples(demo: Demo) -> None:
    list(imports.import_skills(actor=demo.admin, found=find_skills(EXAMPLES)))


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
