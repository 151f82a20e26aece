"""Only exactly `skill.write` can propose."""

import pytest

from accounts.models import Role, Token
from core.refusals import Refusal
from tests.world import ApiSession, ok, refused


@pytest.mark.parametrize("scope", ["skill.install", "skills:write", "skill.*", "SKILL.WRITE", "*"])
def test_authoring_scope(world, scope):
    runtime = world.service("reader", "session.write")
    writer = world.service("reader", "skill.write")
    # No service gives out such a scope, so it is planted.
    Token.objects.filter(pk=runtime.actor.token_id).update(scopes=["session.write", scope])
    session = runtime.open()

    assert session.reply["tools"] == []
    refused(session.create("returns"), 403, "scope_missing")
    assert [event.subject for event in world.events("authoring.refused")] == ["scope_missing"]

    ok(ApiSession(writer, session.reply).create("returns"), 202)


def test_no_token_can_both_propose_and_decide(world):
    with pytest.raises(Refusal, match=r"cannot hold 'approval\.resolve'"):
        world.service("greedy", "skill.write", "approval.resolve")
    with pytest.raises(Refusal, match=r"cannot hold 'skill\.write'"):
        world.person(Role.ADMIN, "skill.write")

    approval = ok(world.runtime.open().create("returns"), 202)
    refused(world.runtime.decide(approval), 403, "scope_missing")
