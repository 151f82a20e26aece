"""Retiring a skill is one step, through any door."""

import re

import pytest
from django.test import Client

from accounts.models import Role
from actions.withdraw import retire
from core.refusals import Refusal
from tests.world import ok, refused


@pytest.fixture
def used(world):
    """refunds has two revisions. `support` floats on it, and `sales` pins the first."""
    for name, body in [("refunds", "First."), ("refunds", "Second."), ("returns", "Steps.")]:
        world.add_skill(name, body)
    world.enable("refunds", "returns")
    world.enable("refunds@1", agent="sales")
    return world


def statuses(world):
    return [world.revision(f"refunds@{number}").status for number in (1, 2)]


def test_it_leaves_every_agent_and_open_sessions_keep_it(used):
    session = used.runtime.open()
    person = used.person(Role.VIEWER, "skill.propose")
    ok(person.change("refunds", 2, {"notes.md": "Notes."}), 202)

    assert len(retire(actor=used.admin, name="refunds").versions) == 2

    assert statuses(used) == ["archived", "archived"]
    assert (used.runtime.open().pins, used.runtime.open("sales").pins) == ({"returns": 1}, {})
    assert ok(session.load("refunds"))["revision"] == 2
    assert used.tenant.proposals.get().status == "stale"
    assert retire(actor=used.admin, name="refunds") is None
    assert len(used.events("skill.retired")) == 1


def test_a_release_does_not_bring_a_retired_skill_back(used):
    used.quarantine("refunds@2")
    retire(actor=used.admin, name="refunds")
    installer = used.service("pipeline", "skill.install")

    assert ok(installer.post("/skills/refunds/revisions/2/release", None))["status"] == "archived"


def test_an_agent_that_cannot_be_saved_stops_all_of_it(used):
    used.archive("returns@1")

    with pytest.raises(Refusal, match="the agent support cannot be saved without it"):
        retire(actor=used.admin, name="refunds")

    assert statuses(used) == ["active", "active"]
    assert used.runtime.open("sales").pins == {"refunds": 1}


def test_the_api_needs_the_scope_for_agents_too(used):
    installer = used.service("installer", "skill.install")
    refused(installer.post("/skills/refunds/retire", None), 403, "scope_missing")
    assert statuses(used) == ["active", "active"]

    pipeline = used.service("pipeline", "skill.install", "agent.write")
    for _ in range(2):
        assert ok(pipeline.post("/skills/refunds/retire", None))["revision"] is None


def test_the_console_retires_only_what_its_page_showed(used):
    client, address = Client(), "/t/acme/skills/refunds/retire"
    client.force_login(used.members[Role.ADMIN].user)

    def shown():
        return {"shown": re.search(r'name="shown" value="(\w+)"', client.get(address).text)[1]}

    assert address in client.get("/t/acme/skills/refunds").text
    earlier = shown()
    used.enable("refunds", agent="billing")
    client.post(address, earlier)
    assert statuses(used) == ["active", "active"]

    assert "refunds is retired. Saved billing" in client.post(address, shown(), follow=True).text
    assert "already retired" in client.get(address, follow=True).text
