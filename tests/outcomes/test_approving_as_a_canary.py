import pytest

from accounts.models import Role
from skills.agents.canaries import stop
from skills.agents.models import Canary
from tests.world import ok, refused


@pytest.fixture
def approval(world):
    world.add_agent_skill("lesson")
    world.enable("lesson")
    world.enable("lesson", agent="billing")
    world.enable("lesson@1", agent="frozen")
    return ok(world.runtime.open().patch("lesson", 1, "A second way."), 202)


@pytest.fixture
def admin(world):
    return world.person(Role.ADMIN, "approval.resolve", "agent.write")


def state(world):
    agents = world.tenant.agents.order_by("name")
    return world.revision("lesson").number, {each.name: each.version.number for each in agents}


def test_each_agent_that_floats_gets_a_canary(world, approval, admin):
    for _ in range(2):
        assert ok(admin.decide(approval, canary_percent=25))["revision"] == 2

    assert [
        (each.agent.name, each.baseline.number, each.candidate.number, each.percent, each.floated)
        for each in Canary.objects.order_by("agent__name")
    ] == [("billing", 1, 2, 25, True), ("support", 1, 2, 25, True)]
    assert world.tenant.agents.get(name="support").version.references() == ["lesson@1"]


def test_a_next_try_is_compared_with_what_a_stopped_canary_kept(world, approval, admin):
    ok(admin.decide(approval, canary_percent=25))
    again = ok(world.runtime.open().patch("lesson", 2, "A third way."), 202)
    stop(actor=world.admin, canary_id=Canary.objects.get(agent__name="billing").id)
    before = state(world)

    refused(admin.decide(again, canary_percent=25), 409, "canary_running")
    assert state(world) == before

    stop(actor=world.admin, canary_id=Canary.objects.get(agent__name="support").id)
    ok(admin.decide(again, canary_percent=25))
    sides = Canary.objects.filter(ended_at=None).values_list(
        "baseline__number", "candidate__number"
    )
    assert list(sides) == [(1, 3), (1, 3)]


@pytest.mark.parametrize(
    "body",
    [
        {"canary_percent": 0},
        {"canary_percent": 100},
        {"canary_percent": "10"},
        {"canary_measure": "success"},
        {"canary_percent": 10, "decision": "deny", "reason": "No."},
    ],
)
def test_a_bad_canary_decides_nothing(world, approval, admin, body):
    before = state(world)

    assert "canary" in refused(admin.decide(approval, **body), 400, "invalid_request")["detail"]

    assert state(world) == before
    assert world.tenant.proposals.pending().count() == 1


def test_it_needs_the_right_to_write_agents(world, approval):
    refused(world.approver.decide(approval, canary_percent=10), 403, "scope_missing")

    assert world.revision("lesson").number == 1


def test_what_no_agent_could_try_is_refused(world, approval, admin):
    session = world.runtime.open()
    for reply in (session.create("new"), session.manage("archive", "lesson", expected_revision=1)):
        refused(admin.decide(ok(reply, 202), canary_percent=10), 400, "invalid_request")


def test_a_plain_approval_does_not_pass_for_a_canary(approval, admin):
    ok(admin.decide(approval))

    refused(admin.decide(approval, canary_percent=10), 409, "not_pending")
