"""What a workstation's token can do, and what it cannot."""

import pytest

from accounts.members import add_member
from accounts.models import Role
from actions.revoke import change_role, remove_member
from actions.withdraw import release
from outcomes.canaries import compare
from outcomes.usage.reports import people_using
from skills.agents.canary_rules import Split
from skills.agents.catalog import with_preset
from skills.agents.versions import set_agent
from skills.rawfiles import set_untrusted_over_mcp
from skills.references import Reference
from skills.sessions.models import Run, Session
from tests.approvals.reviews.reviewer import create, report
from tests.console.conftest import signed_in
from tests.model_servers import say
from tests.workstations import Station
from tests.world import Api, ok, refused, skill_md


@pytest.fixture
def station(world):
    world.add_skill("refunds")
    world.enable("refunds")
    station = Station(world, Role.OPERATOR)
    assert station.offered() == ["refunds@1"]
    return station


def test_a_known_offer_is_not_sent_again(world, station):
    digest = station.sync()["digest"]
    assert station.sync(known=digest)["offer"] is None
    world.add_skill("refunds", "Second.")
    assert station.sync(known=digest)["offer"]["skills"][0]["revision"] == 2


def test_the_list_says_what_each_holds(world, station):
    station.hold("refunds@1", "never-served@1")
    [row] = ok(world.person(Role.VIEWER, "library.read").get("/workstations"))["results"]
    assert (row["owner"], row["held"]) == ("operator@acme.example", ["refunds@1"])
    assert row["token_id"] == str(station.actor.token_id)


def test_it_pins_and_downloads_only_what_a_sync_served(world, station):
    world.add_skill("refunds", "Second.")
    world.add_skill("payroll")

    reply = station.converse("refunds@2", "payroll@1", "absent@9").reply

    assert (reply["skills"], reply["unknown"]) == ([], ["absent@9", "payroll@1", "refunds@2"])
    refused(station.get("/sync/packages/refunds/2"), 404, "not_found")
    refused(station.post("/sessions", {"agent": "support"}), 403, "scope_missing")
    assert station.get("/sync/packages/refunds/1").status_code == 200


def test_a_late_report_keeps_its_revision_even_if_quarantined(world, station):
    world.add_skill("refunds", "Second.")
    world.quarantine("refunds@1")
    assert station.sync()["offer"]["withdrawn"] == ["refunds@1"]
    refused(station.get("/sync/packages/refunds/1"), 410, "quarantined")

    session = station.converse("refunds@1", external_id="chat")
    assert [station.use(session, "refunds").status_code for _ in range(2)] == [204, 204]

    assert station.converse("refunds@2", external_id="chat").id == session.id
    assert [str(load.revision) for load in Session.objects.get().loads.all()] == ["refunds@1"]
    [person] = people_using(world.revision("refunds").skill)
    assert (person["email"], person["sessions"]) == ("operator@acme.example", 1)
    refused(station.use(session, "payroll"), 404, "not_in_catalog")
    refused(Station(world).use(session, "refunds"), 404, "not_found")
    release(actor=world.admin, revision=world.revision("refunds@1"))
    assert station.sync()["offer"]["withdrawn"] == []


def test_a_use_is_outside_the_load_budget_only_for_what_was_synced(world, station):
    names = ["refunds", "returns", "billing"]
    for name in names[1:]:
        world.add_skill(name)
    world.enable(*names)
    session = station.converse(*station.offered())
    assert {station.use(session, name).status_code for name in names} == {204}

    ordinary = world.runtime.open()
    refused(world.runtime.post(f"{ordinary.path}/uses", {"name": "refunds"}), 404, "not_found")


def test_the_catalogs_budget_holds_until_the_preset_lifts_it(world, station):
    world.add_skill("returns")
    world.enable("refunds", "returns", catalog_entries=1)
    [left_out] = station.sync()["offer"]["left_out"]
    assert left_out["name"] == "returns"
    assert "coding preset" in left_out["reason"]

    world.enable("refunds", "returns", **with_preset("coding", {}))
    assert station.offered() == ["refunds@1", "returns@1"]


def test_an_agents_skill_stops_downloading_when_leave_is_taken_back(world, station):
    world.add_agent_skill("learned")
    world.enable("learned")
    set_untrusted_over_mcp(actor=world.admin, agent="support", allowed=True)
    assert station.offered() == ["learned@1"]
    set_untrusted_over_mcp(actor=world.admin, agent="support", allowed=False)
    refused(station.get("/sync/packages/learned/1"), 404, "not_in_catalog")


def test_a_services_token_syncs_only_its_own_agent(world, station):
    world.enable("refunds", agent="sales")
    bound = world.service("ci", "session.write", agent="sales")
    refused(bound.post("/sync", {"agent": "support"}), 404, "not_found")
    assert ok(bound.post("/sync", {"agent": "sales"}))["workstation"] is False
    refused(bound.put("/sync/held", {"skills": []}), 403, "scope_missing")
    refused(world.approver.post("/sync", {"agent": "sales"}), 403, "scope_missing")


def test_it_never_authors_or_decides_but_its_report_is_reviewed(world, station, reviewer):
    session = station.converse("refunds@1")
    refused(session.create("direct"), 403, "scope_missing")

    review = reviewer.review(create("lesson"), say("One lesson."), session=session)

    proposal = review.session.proposals.get()
    assert (proposal.status, proposal.principal) == ("pending", "workstation:operator@acme.example")
    approval = ok(world.approver.get(f"/approvals/{proposal.id}"))
    refused(station.decide(approval), 403, "scope_missing")
    assert ok(world.approver.decide(approval))["status"] == "approved"


def test_a_comment_goes_to_no_model_unless_the_transcript_was_shared(world, station, reviewer):
    ok(report(station.converse("refunds@1"), "turn", transcript=[]))

    reply = ok(station.put("/scores/success", {"run_id": "turn", "value": 0, "comment": "Bad."}))

    assert reply["reason"] == "no_transcript"


def test_with_a_second_person_nobody_decides_their_workstations(world, station, reviewer):
    world.add_agent_skill("learned")
    world.switch(second_person=True)
    review = reviewer.review(create("lesson"), say("Done."), session=station.converse())
    drawn = ok(world.approver.get(f"/approvals/{review.session.proposals.get().id}"))
    edited = ok(station.change("learned", 1, {"SKILL.md": skill_md("learned", "New.")}), 202)
    second = world.second_admin()

    for approval in (drawn, edited):
        refused(world.approver.decide(approval), 403, "second_person")
        assert ok(second.decide(approval))["status"] == "approved"


def test_it_outlasts_a_lower_role_but_not_its_owners_leaving(world, station):
    member = world.members[Role.OPERATOR]
    change_role(actor=world.admin, member_id=member.pk, role=Role.VIEWER)
    assert ok(station.get("/workstation")) == {"tenant": "acme", "owner": "operator@acme.example"}
    remove_member(actor=world.admin, member_id=member.pk)
    refused(station.post("/sync", {"agent": "support"}), 401, "unauthenticated")


def test_signing_out_ends_the_token_and_keeps_its_proposals(world, station):
    approval = ok(station.change("refunds", 1, {"notes.md": "More."}), 202)
    assert station.delete("/workstation").status_code == 204
    refused(Api(station.secret).get("/workstation"), 401, "unauthenticated")
    assert ok(world.approver.get(f"/approvals/{approval['id']}"))["status"] == "pending"


def test_a_canary_splits_by_computer_and_counts_from_the_first_sync(world, station):
    world.add_skill("refunds", "Second.")
    split = Split(Reference("refunds", 2), 50)
    set_agent(actor=world.admin, name="support", skills=["refunds@1"], canary=split)
    assert Session.objects.get(pk=station.converse("refunds@1").id).canary is None

    sides = {}
    while len(sides) < 2:
        other = Station(world)
        [reference] = other.offered()
        assert other.offered() == [reference]
        sessions = [other.converse(reference) for _ in range(2)]
        ok(report(sessions[0]))
        rows = Session.objects.filter(service=other.row.service)
        [(sides[reference], _)] = set(rows.values_list("on_candidate", "canary_key"))

    assert sides == {"refunds@1": False, "refunds@2": True}


def test_a_canary_counts_a_computer_once_and_warns_of_too_few(world, station):
    world.add_skill("refunds", "Second.")
    split = Split(Reference("refunds", 2), 50)
    canary = set_agent(actor=world.admin, name="support", skills=["refunds@1"], canary=split).canary
    [reference] = station.offered()
    assert compare(canary).has_too_few_computers

    for status in ("completed", "failed"):
        session = station.converse(reference)
        ok(report(session, "turn", status=status))

    comparison = compare(canary)
    side = comparison.candidate if reference == "refunds@2" else comparison.baseline
    assert (side.sessions, side.keys, side.total, comparison.keys) == (2, 1, 1, 1)
    assert comparison.has_too_few_keys


def test_a_scores_comment_is_as_private_as_its_transcript(world, station):
    session = station.converse("refunds@1")
    assert station.post(f"{session.path}/uses", {"name": "refunds"}).status_code == 204
    ok(report(session, "turn"))
    ok(station.put("/scores/success", {"run_id": "turn", "value": 0, "comment": "It lost my key."}))
    outsider = add_member(actor=world.owner, email="other@acme.example", role=Role.VIEWER)

    for member, may_read in ((outsider, False), (world.members[Role.OPERATOR], True)):
        for page in (f"runs/{Run.objects.get().pk}", "skills/refunds"):
            assert (
                "It lost my key." in signed_in(member.user).get(f"/t/acme/{page}").text
            ) == may_read
