"""An untrusted turn cannot propose."""

import hashlib

import pytest

from tests.world import ok, refused, skill_md


@pytest.mark.parametrize("trust", [None, "", "USER", "user ", "tool", "trusted_configuration"])
def test_authoring_trust(world, trust):
    problem = refused(
        world.runtime.open().create("returns", origin_trust=trust), 403, "origin_untrusted"
    )

    assert "background review" in problem["detail"]
    assert not world.tenant.proposals.exists()
    assert [event.subject for event in world.events("authoring.refused")] == ["origin_untrusted"]


def test_a_turn_whose_trust_is_absent_is_untrusted(world):
    body = {"run_id": "r", "invocation_id": "i", "operation": "create", "summary": "Why."}
    body |= {"name": "returns", "skill_md": skill_md("returns")}

    refused(
        world.runtime.post(f"{world.runtime.open().path}/manage", body), 403, "origin_untrusted"
    )


@pytest.mark.parametrize("read", ["load", "download", "load and unload"])
def test_reading_an_untrusted_skill_lowers_trust_except_for_changing_it(world, read):
    world.add_agent_skill("returns")
    world.add_skill("refunds")
    world.enable("returns", "refunds")
    session = world.runtime.open()
    ok(session.load("refunds"))
    ok(session.create("before"), 202)

    assert (session.download if read == "download" else session.load)("returns").status_code == 200
    if read == "load and unload":
        session.unload("returns")

    refused(session.create("after"), 403, "origin_untrusted")
    ok(session.patch("returns", 1, "Better."), 202)


def test_an_mcp_prompt_lowers_trust_even_for_a_skill_of_its_name(world):
    digest = hashlib.sha256(b"Text.").hexdigest()
    prompt = {"server": "docs", "name": "lookup", "description": "", "content_sha256": digest}
    session = world.runtime.open(mcp_prompts=[prompt])
    ok(session.load("lookup", content="Text."))

    refused(session.create("lookup"), 403, "origin_untrusted")
