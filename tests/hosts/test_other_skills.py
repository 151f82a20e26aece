"""Skills that no sync wrote are reported only while the tenant asks and the owner agrees."""

import shutil

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import OtherSkill, Role, Token
from actions.revoke import revoke_token
from tests.console.conftest import signed_in
from tests.hosts.programs import write
from tests.hosts.reports import told
from tests.workstations import Station
from tests.world import refused, skill_md

CONNECT = ("connect", "claude-code", "--agent", "support")
AGREE = (*CONNECT, "--report-other-skills")
SYNC = ("sync", "--agent", "support")


def stored():
    return sorted(OtherSkill.objects.values_list("name", flat=True))


@pytest.fixture
def folder(computer):
    folder = computer.home / ".claude/skills"
    write(folder / "diary/SKILL.md", skill_md("diary", "Private words."))
    write(computer.home / ".agents/skills/unconnected/SKILL.md", skill_md("unconnected"))
    return folder


def test_they_are_sent_and_kept_only_with_both_consents(computer, folder, world, relay):
    assert "if your tenant asks" in computer(*AGREE).out
    computer(*CONNECT)
    world.switch(other_skills=True)
    computer(*SYNC)
    assert not told("diary", relay)
    assert not told("other_skills", relay)

    assert "are reported" in computer(*AGREE).out
    assert stored() == ["diary"]
    assert not told("Private words", relay)
    before = len(relay.bodies)
    computer(*SYNC)
    assert len(relay.bodies) == before + 1

    world.switch(other_skills=False)
    assert stored() == []
    world.switch(other_skills=True)
    (folder / "linked").symlink_to(folder / "diary")
    computer(*SYNC)
    assert stored() == ["diary", "linked"]

    for withdrawal in (CONNECT, ("disconnect", "claude-code"), ("logout",)):
        computer(*AGREE)
        assert stored() == ["diary", "linked"]
        computer(*withdrawal)
        assert stored() == []


def test_a_copy_of_a_quarantined_revision_is_named(computer, folder, world):
    world.switch(other_skills=True)
    computer(*AGREE)
    shutil.copytree(folder / "returns", folder / "kept\nback")
    world.enable("refunds")
    world.quarantine("returns@1")
    computer(*SYNC)

    listing = "/t/acme/workstations"
    page = f"{listing}/{OtherSkill.objects.first().workstation_id}"
    operator = signed_in(world.members[Role.OPERATOR].user)
    assert "copy of a quarantined revision" in operator.get(listing).text
    assert operator.get(page).text.count("It equals") == 1
    assert "kept?back on" in operator.get("/t/acme/skills/returns/revisions/1").text

    theirs = Station(world, Role.ADMIN)
    theirs.report_others({"admins-own": ""})
    viewer = signed_in(world.members[Role.VIEWER].user)
    assert "diary" in viewer.get(page).text
    assert "admins-own" in operator.get(f"{listing}/{theirs.row.pk}").text
    assert "admins-own" not in viewer.get(f"{listing}/{theirs.row.pk}").text


def test_a_report_costs_a_sync_nothing_and_goes_with_the_token(world):
    world.enable()
    station = Station(world)
    known = station.sync()["digest"]
    with CaptureQueriesContext(connection) as queries:
        station.sync(known=known)
    plain = len(queries)
    refused(station.report_others({"diary": ""}), 400, "invalid_request")

    world.switch(other_skills=True)
    refused(station.report_others({"diary": "no hash"}), 400, "invalid_request")
    station.report_others({"diary": "0" * 64})
    with CaptureQueriesContext(connection) as queries:
        assert station.sync(known=known, other_skills="reported")["other_skills"] == "known"
    assert (len(queries), stored()) == (plain, ["diary"])

    revoke_token(actor=world.admin, token=Token.objects.get(service=station.row.pk))
    assert stored() == []
