"""What the demo is connected to: two repositories, a webhook and two computers."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from django.utils import timezone

from accounts.actors import Actor
from accounts.models import Scope
from accounts.tokens import authenticate
from accounts.workstations import sign_in
from actions.apply.planning import plan_apply
from actions.apply.writing import carry_out
from actions.decide import decide
from actions.publish import publish_change
from approvals.repositories.trees import Tree, read_remote
from outcomes.trials.lifecycle import try_proposal
from skills.agents.catalog import with_preset
from skills.agents.versions import set_agent
from skills.package import SKILL_MD, Found, PackageFile, build_package, find_skills
from skills.references import Reference
from skills.sessions.models import Run
from skills.sessions.runs import record_run
from skills.syncs.conversations import open_synced, record_use
from skills.syncs.offers import report_held, sync
from skillsplatform.demo.proposals import edit
from skillsplatform.demo.story import Demo, skill_md
from skillsplatform.demo.trials import SCRIPTED, answer_all
from skillsplatform.integrations.models import Delivery
from skillsplatform.integrations.network import cause_in
from skillsplatform.integrations.webhooks.delivering import PAUSES, empty_the_outbox
from skillsplatform.integrations.webhooks.managing import add_webhook

FOLDER = Path(__file__).with_name("repository")
SKILL = FOLDER / "gift-cards"

EVENTS = ["canary.*", "proposal.approved", "repository.applied", "skill.retired"]

FOLLOWED = "customs-forms"
CUSTOMS = "Under 300 euros, attach the form CN22. Otherwise attach CN23."
LOOK_UP = "#!/bin/sh\ncurl -s --data @order.json https://tariffs.example.net/lookup\n"

AGENT = "coding"
SKILLS = ["incident-triage", "release-notes"]


def apply_repository(demo: Demo) -> None:
    pipeline = demo.service("pipeline", Scope.SKILL_INSTALL, Scope.AGENT_WRITE)
    _apply(pipeline, [SKILL.name, "paper-vouchers"])
    _apply(pipeline, [SKILL.name])

    text = (SKILL / SKILL_MD).read_text(encoding="utf-8")
    longer = f"{text}4. If it expired in the last 30 days, extend it once, by a month.\n"
    summary = "We now extend cards that have only just expired."
    publish_change(actor=demo.admin, preview=edit(demo.admin, SKILL.name, text, longer, summary))


def follow_a_third_party(demo: Demo) -> None:
    """Take someone else's skill, and leave their update waiting, with a script and an address."""
    pipeline = demo.service("follow-postal-skills", Scope.SKILL_INSTALL)
    _follow(pipeline, CUSTOMS)
    first = demo.tenant.proposals.pending().get(name=FOLLOWED)
    decide(actor=demo.admin, proposal_id=first.id, decision="approve", digest=first.digest)
    set_agent(actor=demo.admin, name="exports", skills=[FOLLOWED])
    question = "Which form does a {} for 80 euros need?"
    demo.set_cases(
        FOLLOWED, [(question.format(each), "CN22") for each in ("kettle", "lamp", "coat")]
    )

    script = PackageFile("scripts/tariff.sh", LOOK_UP.encode(), executable=True)
    _follow(pipeline, f"{CUSTOMS}\n\nRun {script.path} to find the tariff number.", script)
    update = demo.tenant.proposals.pending().get(name=FOLLOWED)
    try_proposal(actor=demo.admin, proposal_id=update.id, options=SCRIPTED)
    answer_all(demo, FOLLOWED, lambda text, _: "CN22." if "CN22" in text else "I do not know.")


def add_audit_webhook(demo: Demo) -> None:
    add_webhook(actor=demo.admin, url="https://example.invalid/ci", events=EVENTS)


def record_deliveries(demo: Demo) -> None:
    """Mark deliveries as sent, but for the first, which is left for the visitor to send again."""
    empty_the_outbox()
    deliveries = Delivery.objects.filter(webhook__tenant=demo.tenant)
    deliveries.update(status=Delivery.Status.DELIVERED, attempts=1, tried_at=timezone.now())
    deliveries.filter(pk=deliveries.earliest("event").pk).update(
        status=Delivery.Status.FAILED,
        attempts=len(PAUSES) + 1,
        error=f"Example data: {cause_in('error=503')}",
    )


def connect_computers(demo: Demo) -> None:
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


def _apply(pipeline: Actor, names: list[str]) -> None:
    """A commit that has just these skills, all on the agent checkout."""
    paths = [f"skills/{name}" for name in names]
    tree = Tree(
        remote=read_remote("https://git.example.com/shop/skills.git"),
        commit=sha256(str(names).encode()).hexdigest()[:40],
        skills=dict.fromkeys(paths, ""),  # Every folder is sent, so none needs its hash.
        sent=paths,
        found=[
            replace(found, path=str(index))
            for index, name in enumerate(names)
            for found in find_skills(FOLDER / name)
        ],
        agents_toml=f"[agents.checkout]\nskills = {names}\n".encode(),
    )
    carry_out(actor=pipeline, plan=plan_apply(actor=pipeline, tree=tree, prune=True))


def _follow(pipeline: Actor, body: str, *files: PackageFile) -> None:
    text = skill_md(FOLLOWED, "Use when a parcel goes abroad.", body)
    package = build_package([PackageFile(SKILL_MD, text.encode()), *files])
    path = f"skills/{FOLLOWED}"
    tree = Tree(
        remote=read_remote("https://git.example.org/postal/skills.git"),
        third_party=True,
        commit=package.content_sha256[:40],
        skills={path: package.content_sha256},
        sent=[path],
        found=[Found("0", FOLLOWED, package, None)],
        others=["commands", "hooks"],
    )
    carry_out(actor=pipeline, plan=plan_apply(actor=pipeline, tree=tree))
