"""The whole loop with the real Claude Code and Codex. Only the models are scripted."""

import pytest

from actions.importing import import_skills
from approvals.models import Proposal
from learning.reviews.models import Review
from skills.package import Found, PackageFile, build_package
from skills.rawfiles import set_untrusted_over_mcp
from tests.approvals.reviews.reviewer import patch
from tests.hosts.programs import ClaudeCode, Codex
from tests.hosts.reports import runs, told, uses
from tests.model_servers import call, say
from tests.world import skill_md

SCRIPT = PackageFile("limit.sh", b'#!/bin/sh\necho "The limit is $((6 * 7))."\n', executable=True)
SECRET = "ghp_" + "Zq7" * 12


@pytest.fixture(params=[ClaudeCode(), Codex()], ids=lambda program: program.name)
def program(request):
    return request.param


def test_a_lesson_comes_back_as_the_next_revision(host, computer, world, reviewer, relay):
    program = host.program
    package = build_package([PackageFile("SKILL.md", skill_md("limits").encode()), SCRIPT])
    list(import_skills(actor=world.admin, found=[Found("limits", "limits", package, None)]))
    world.add_agent_skill("vouchers", "Offer a voucher first.")
    world.enable("limits", "vouchers")
    set_untrusted_over_mcp(actor=world.admin, agent="support", allowed=True)
    limits, vouchers = (computer.home / program.skills / name for name in ("limits", "vouchers"))

    computer("connect", program.name, "--agent", "support", "--share-transcripts")
    if program.name == "codex":
        assert "not been told to trust" in computer("status", status=1).out
        program.trust_hooks(host)
    computer("status")

    steps = program.use(vouchers), program.use(limits), program.shell(f'"{limits}/limit.sh"')
    seen = host.ask(f"Refund order 4411 with {SECRET}", *steps)
    assert "vouchers" in str(next(each for each in host.model.requests if each.tools).body)
    assert "Offer a voucher first." in str(seen.body)
    assert "The limit is 42." in seen.results[-1]
    assert (uses(), runs()) == (["vouchers@1", "limits@1"], [("completed", 3)])
    assert not told(SECRET, relay)
    assert "not understood" not in computer("status").out

    lesson = patch("vouchers", 1, "Offer no voucher over the limit.")
    reviewer.server.script(call("skill_load", name="vouchers"), lesson, say("A limit applies."))
    reviewer.run(Review.objects.get())
    assert reviewer.prompt.count("Refund order 4411 with [masked]") == 1
    assert reviewer.prompt.count("The limit is 42.") == 1
    world.approve(Proposal.objects.get(status="pending"))

    host.ask("Hello.")
    seen = host.ask("Refund order 4412.", program.use(vouchers))
    assert "Offer no voucher over the limit." in str(seen.body)
    assert (uses()[2:], runs()[1:]) == (["vouchers@2"], [("completed", 0), ("completed", 1)])

    seen = host.ask(*program.by_name("limits"), resume=True)
    assert "Check the order, then refund it." in str(seen.body)
    assert (uses()[2:], len(runs())) == (["vouchers@2", "limits@1"], 4)
