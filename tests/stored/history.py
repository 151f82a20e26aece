"""A little of everything that the platform stores, written through its services."""

import hashlib
from datetime import timedelta

from django.conf import settings
from django.core.management import call_command
from django.db.models import F

from accounts.invitations import invite
from accounts.models import Role
from approvals.library.guide import install_guide
from approvals.models import Proposal
from approvals.rollout.evidence import activate, add_evidence
from outcomes.usage.counting import count_outcomes
from skillsplatform.integrations.notices.channels import add_channel
from tests.approvals.reviews.reviewer import Reviewer, create
from tests.model_servers import call, say
from tests.world import World, ok

EVIDENCE = (
    "task,baseline_completed,authored_completed,baseline_policy_failures,authored_policy_failures\n"
    + "".join(f"task-{number},{number > 7},true,0,0\n" for number in range(30))
)


def write_history(model):
    """What a later release must still answer: tokens, and the replies to calls made with them."""
    call_command("migrate", verbosity=0)
    settings.ALLOWED_HOSTS.append("testserver")
    world = World(evaluation=False)
    labels = {"actor": world.admin, "model_policy": "default", "policy_profile": "default"}
    add_evidence(**labels, data=EVIDENCE.encode(), file_name="pairs.csv")
    activate(**labels)
    invite(actor=world.admin, email="invited@acme.example", role=Role.VIEWER)
    add_channel(actor=world.admin, name="Mail", address="mailtos://bot:example@mail.acme.example")
    install_guide(actor=world.admin)

    files = {"docs/limits.md": "Größe: 30 日\r\n", "logo.png": b"\x89PNG\x00"}
    world.add_skill("refunds", "First.", files, version="1.10", required_tools="orders")
    world.add_skill("refunds", "Second.")
    world.add_skill("harmful")
    world.add_agent_skill("returns")
    world.enable("refunds@1", "returns", "harmful", load_skills=4)
    digest = hashlib.sha256(b"Look it up.").hexdigest()
    prompt = {"server": "docs", "name": "lookup", "description": "Finds.", "content_sha256": digest}
    session = world.runtime.open(external_id="chat-1", available_tools=[], mcp_prompts=[prompt])
    for name in ["refunds", "returns", "harmful"]:
        ok(session.load(name))
    ok(session.load("refunds", path="docs/limits.md"))
    ok(session.load("lookup", content="Look it up."))

    turns = [call("memory_remember", note="Seen once."), create("exchanges"), say("One lesson.")]
    Reviewer(world, model).review(*turns, session=session)
    denied = ok(world.runtime.open().create("swaps"), 202)
    ok(world.approver.decide(denied, "deny", reason="Too vague."))
    erased = world.runtime.open()
    ok(world.approver.decide(ok(erased.patch("returns", 1, "Second."), 202)))
    assert world.runtime.delete(erased.path).status_code == 204
    world.archive("refunds@1")
    world.quarantine("harmful@1")
    world.enable("refunds", "returns")
    count_outcomes()
    # So that the pending proposal can be approved whenever the sample is opened.
    Proposal.objects.update(expires_at=F("expires_at") + timedelta(days=36_500))

    return {
        "runtime": world.runtime.secret,
        "approver": world.approver.secret,
        "session": session.read(),
        "approvals": ok(world.approver.get("/approvals"))["results"],
        "pins": world.runtime.open().pins,
    }
