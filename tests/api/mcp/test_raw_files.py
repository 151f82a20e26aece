from base64 import b64decode
from datetime import timedelta
from pathlib import Path

import pytest
from django.utils import timezone
from mcp.types import INTERNAL_ERROR

from actions import withdraw
from actions.erase import erase_session
from approvals.impact import first_reads
from core.refusals import Refusal
from skills import store
from skills.rawfiles import host_catalog, list_skills, read_file, set_untrusted_over_mcp
from skills.sessions.models import Load, Session
from tests.api.mcp.conftest import in_both_protocols
from tests.world import skill_md

REFUNDS = "skill://r1/refunds/SKILL.md"


def left_out(world):
    return dict(host_catalog(world.tenant, world.tenant.agents.get(name="support")).left_out)


def listed(api):
    return [each.entry.name for each in list_skills(actor=api.actor)]


@in_both_protocols
def test_skills_are_listed_and_read_byte_for_byte(host, world):
    files = {
        "SKILL.md": b"\xef\xbb\xbf" + skill_md("returns").replace("\n", "\r\n").encode(),
        "assets/logo.png": bytes(range(256)),
        "notes/100% café #1?.md": "Größe\r".encode(),
        "notes/latin-1.txt": "Größe".encode("latin-1"),
        "notes/empty": b"",
        "templates/inner/SKILL.md": skill_md("inner").encode(),
    }
    world.add_skill("returns", files=files)
    skills = host.skills()

    uris = [REFUNDS, "skill://r2/returns/SKILL.md", "skill://r1/escalation/SKILL.md"]
    assert [skill.uri for skill in skills.values()] == uris
    assert [each.uri for each in host.wait(host.client.list_resources).resources] == uris
    assert {path: host.read(skills["returns"], path) for path in files} == files
    assert {each.digest for each in skills["returns"].resources} == {
        f"sha256:{file['sha256']}" for file in world.revision("returns").files
    }
    assert host.wait(host.extension.get_skill, REFUNDS).skill == skills["refunds"]
    folder = host.wait(host.extension.read_directory, "skill://r1/refunds")
    assert [child.name for child in folder.resources] == ["refunds", "references"]


@in_both_protocols
def test_a_quarantine_holds_on_the_very_next_request(host, world):
    refunds = host.skills()["refunds"]
    host.wait(host.client.read_resource, REFUNDS)

    world.quarantine("refunds@1")
    assert host.refusals_of(REFUNDS) == {"quarantined"}
    assert list(host.skills()) == ["returns", "escalation"]
    assert host.read(host.skills()["returns"])
    assert "quarantined" in left_out(world)["refunds"]

    withdraw.release(actor=world.admin, revision=world.revision("refunds@1"))
    assert host.read(refunds) == skill_md("refunds").encode()


def test_a_listed_revision_stays_readable_after_a_newer_one(host, world):
    before = host.skills()["refunds"]
    world.add_skill("refunds", "Refund nothing.")
    assert b"Check the order" in host.read(before)
    assert b"Refund nothing" in host.read(host.skills()["refunds"])


def test_what_was_never_offered_to_this_agent_is_not_served(host, connect, world, other_world):
    world.add_skill("refunds", "Refund nothing.")
    world.add_skill("payroll")
    world.enable("payroll", agent="billing")
    other_world.add_skill("secrets")
    world.enable("refunds", "returns", "escalation", catalog_entries=2)
    billing = connect(world.service("editor", "session.write"), "?agent=billing")
    assert list(billing.skills()) == ["payroll"]
    assert list(host.skills()) == ["refunds", "returns"]

    for root in ("r1/refunds", "r3/refunds", "r1/payroll", "r1/secrets", "r1/escalation"):
        assert host.refusals_of(f"skill://{root}/SKILL.md") == {"not_found"}
    for root in ("refunds", "r02/refunds", f"r{'9' * 30}/refunds", "r2/refunds/references/x"):
        assert host.refusals_of(f"skill://{root}/SKILL.md") == {"not_found"}
    for uri in ("skill://r2/refunds/../../r1/payroll/SKILL.md", "skill://r2/refunds/\0", "x"):
        assert host.error(host.client.read_resource, uri).data == {"code": "not_found"}
    assert "budget" in left_out(world)["escalation"]
    assert not Load.objects.exists()


def test_a_list_that_is_full_leaves_out_the_later_skills(host, world):
    names = [f"long{number}" for number in range(72)]
    for name in names:
        text = skill_md(name).replace("---\n", f"---\nnotes: {'x' * 60_000}\n", 1)
        world.add_skill(name, files={"SKILL.md": text})
    world.enable(*names, "refunds", catalog_entries=100, catalog_tokens=10_000)

    assert list(host.skills()) == names[:69]
    assert list(left_out(world)) == [*names[69:], "refunds"]
    assert "4 MiB" in left_out(world)["refunds"]
    assert host.refusals_of("skill://r1/long69/SKILL.md") == {"not_found"}


def test_untrusted_skills_are_served_only_while_an_admin_allows_it(host, world):
    uri = "skill://r1/late-parcels/SKILL.md"
    world.add_agent_skill("late-parcels")
    world.enable("refunds", "late-parcels")
    assert list(host.skills()) == ["refunds"]
    assert host.refusals_of(uri) == {"not_found"}
    assert "untrusted" in left_out(world)["late-parcels"]

    for _ in range(2):
        set_untrusted_over_mcp(actor=world.admin, agent="support", allowed=True)
    assert host.read(host.skills()["late-parcels"]) == skill_md("late-parcels").encode()

    set_untrusted_over_mcp(actor=world.admin, agent="support", allowed=False)
    assert host.refusals_of(uri) == {"not_in_catalog"}
    events = world.events("agent.untrusted_over_mcp_set")
    assert [event.data for event in events] == [{"allowed": True}, {"allowed": False}]


def test_only_an_admin_allows_untrusted_skills(world):
    for actor in (world.operator, world.runtime.actor):
        with pytest.raises(Refusal):
            set_untrusted_over_mcp(actor=actor, agent="support", allowed=True)
    assert not world.tenant.agents.get().untrusted_over_mcp


def test_a_token_with_no_agent_is_told_how_to_name_one(connect, world):
    host = connect(world.runtime)
    assert host.wait(host.client.list_resources).resources == []
    assert "?agent=NAME" in host.error(host.extension.list_skills).message


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (skill_md("Returns"), "name must be 'returns'"),
        (skill_md("returns", description="x" * 1025), "description must contain 1 to 1024"),
        (skill_md("returns", description="Use when: it is broken"), "not valid YAML"),
        (skill_md("returns", metadata="{version: 1.5}"), "put numbers and booleans in quotes"),
        (skill_md("returns", checksum="0x" + "f" * 4000), "number out of range"),
    ],
    ids=["name", "description", "yaml", "metadata", "number"],
)
def test_a_skill_that_hosts_would_refuse_is_left_out_alone(bound, world, text, reason):
    world.add_skill("returns", files={"SKILL.md": text})
    assert listed(bound) == ["refunds", "escalation"]
    assert reason in left_out(world)["returns"]


def test_a_corrupt_archive_is_left_out_alone(bound, world):
    store.package_store().delete(store.archive_key(world.revision("returns")))
    assert listed(bound) == ["refunds", "escalation"]
    assert "from a backup" in left_out(world)["returns"]


def test_a_store_that_cannot_be_read_fails_the_listing_and_shortens_none(host, world):
    archive = Path(store.package_store().path(store.archive_key(world.revision("returns"))))
    archive.unlink()
    archive.mkdir()
    error = host.error(host.extension.list_skills)
    assert (error.code, error.data) == (INTERNAL_ERROR, {"code": "unavailable"})


def test_reads_reach_the_list_of_readers_as_one_row_a_day(bound, world, monkeypatch):
    revision = world.revision("refunds")
    listed(bound)
    assert not first_reads(revision).exists()

    for uri in [REFUNDS, "skill://r1/refunds/references/limits.md"] * 3:
        listed(bound)
        read_file(actor=bound.actor, uri=uri)
    [read] = first_reads(revision)
    assert read.session.service.name == "editor"
    assert (Session.objects.count(), Load.objects.count()) == (1, 1)

    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    read_file(actor=bound.actor, uri=REFUNDS)
    assert first_reads(revision).count() == 2


def test_reading_goes_on_after_its_session_is_erased(bound, world):
    read_file(actor=bound.actor, uri=REFUNDS)
    erase_session(actor=world.admin, session_id=Session.objects.get().id)
    read_file(actor=bound.actor, uri=REFUNDS)
    assert first_reads(world.revision("refunds")).count() == 2


def test_a_long_text_is_read_as_a_blob(host, world, monkeypatch):
    monkeypatch.setattr("skillsplatform.api.mcp.server.MAX_TEXT_BYTES", 10)
    world.add_skill("returns", files={"long.md": "a" * 11})
    returns = host.skills()["returns"]

    [contents] = host.wait(host.client.read_resource, "skill://r2/returns/long.md").contents

    assert b64decode(contents.blob) == host.read(returns, "long.md") == b"a" * 11


def test_a_teams_token_is_served_only_its_teams_agents(connect, world):
    world.enable("refunds", agent="till")
    team, _ = world.team("payments", agents=["till"])
    runtime = world.service("payments-bot", "session.write", team=team)
    assert list(connect(runtime, "?agent=till").skills()) == ["refunds"]
    assert connect(runtime, "?agent=support").refusals_of(REFUNDS) == {"not_owner"}
