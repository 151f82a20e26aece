from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Role
from actions.decide import decide
from approvals.models import Proposal
from core.refusals import Refusal
from tests.world import ok, refused


@pytest.fixture
def session(world):
    world.add_agent_skill("returns", "First.")
    return world.runtime.open()


@pytest.fixture
def approval(session):
    return ok(session.patch("returns", 1, "Second."), 202)


def status_of(world, approval):
    return ok(world.runtime.get(f"/approvals/{approval['id']}"))["status"]


def travel(monkeypatch, **delta):
    later = timezone.now() + timedelta(**delta)
    monkeypatch.setattr(timezone, "now", lambda: later)


def test_an_approval_records_who_and_how_and_may_be_repeated(world, approval):
    approved = ok(world.approver.decide(approval))

    assert (approved["status"], approved["revision"]) == ("approved", 2)
    assert ok(world.approver.decide(approval)) == approved
    event = world.events("proposal.approved")[-1]
    assert (event.actor_name, event.via) == ("operator@acme.example", "api")
    denial = world.approver.decide(approval, "deny", reason="No.")
    assert refused(denial, 409, "not_pending")["approval_status"] == "approved"


def test_a_denial_needs_a_reason_which_reaches_the_proposer(world, approval):
    refused(world.approver.decide(approval, "deny"), 400, "invalid_request")
    refused(world.approver.decide(approval, "deny", reason="  "), 400, "invalid_request")

    ok(world.approver.decide(approval, "deny", reason="One accident is no lesson."))

    seen = ok(world.runtime.get(f"/approvals/{approval['id']}"))
    assert (seen["status"], seen["reason"]) == ("denied", "One accident is no lesson.")
    assert world.revision("returns").number == 1


def test_a_decision_is_bound_to_the_digest(world, session, approval):
    other = ok(session.patch("returns", 1, "Second."), 202)

    refused(world.approver.decide(approval, digest=other["digest"]), 409, "digest_mismatch")

    assert status_of(world, approval) == "pending"


def test_a_rival_is_stale_for_good(world, session, approval):
    rival = ok(session.patch("returns", 1, "Rival."), 202)
    ok(world.approver.decide(approval))
    assert status_of(world, rival) == "stale"

    world.archive("returns@2")

    problem = refused(world.approver.decide(rival), 409, "not_pending")
    assert "returns@2 was written" in problem["detail"]


def test_a_persons_change_makes_what_it_overtakes_stale(world, session, approval):
    create = ok(session.create("exchanges"), 202)

    world.add_skill("exchanges")
    world.quarantine("returns@1")

    assert status_of(world, create) == status_of(world, approval) == "stale"


def test_a_proposal_outlives_its_run_until_it_expires(world, session, approval, monkeypatch):
    late = ok(session.create("exchanges"), 202)

    travel(monkeypatch, days=6)
    ok(world.approver.decide(approval))
    travel(monkeypatch, days=1, seconds=1)

    assert refused(world.approver.decide(late), 409, "not_pending")["approval_status"] == "expired"
    assert Proposal.objects.get(pk=late["id"]).status == "expired"


def test_while_the_gate_is_shut_a_proposal_can_only_be_denied(world, session, settings):
    approval = ok(session.create("exchanges"), 202)
    settings.SKILLS_AUTHORING = False

    refused(world.approver.decide(approval), 403, "authoring_disabled")

    assert status_of(world, approval) == "pending"
    assert not world.tenant.skills.filter(name="exchanges").exists()
    ok(world.approver.decide(approval, "deny", reason="Not now."))


def test_an_archive_shows_the_way_back_and_keeps_the_revisions_provenance(world, session):
    world.add_agent_skill("returns", "Second.", invocation_id="wrote")
    archive = session.manage("archive", "returns", expected_revision=2, invocation_id="archived")
    assert "-Second.\n+First.\n" in ok(world.approver.decide(ok(archive, 202)))["diff"]

    second = world.revision("returns@2")
    assert (second.status, world.revision("returns").number) == ("archived", 1)
    assert (second.invocation_id, second.archive_invocation_id) == ("wrote", "archived")


def test_an_archive_goes_stale_when_its_fallback_changes(world, session):
    world.add_agent_skill("returns", "Second.")
    archive = ok(session.manage("archive", "returns", expected_revision=2), 202)

    world.archive("returns@1")

    assert status_of(world, archive) == "stale"


def test_archiving_the_last_revision_needs_an_admin(world, session):
    archive = ok(session.manage("archive", "returns", expected_revision=1), 202)

    refused(world.approver.decide(archive), 403, "role_missing")
    ok(world.person(Role.ADMIN, "approval.resolve").decide(archive))


@pytest.mark.parametrize("who", ["viewer", "owner"])
def test_only_an_operator_in_person_decides(world, approval, who):
    with pytest.raises(Refusal) as refusal:
        decide(
            actor=getattr(world, who),
            proposal_id=approval["id"],
            decision="approve",
            digest=approval["digest"],
        )

    assert refusal.value.code == "role_missing"


def test_a_proposal_is_read_by_its_tenants_people_and_its_proposer(world, other_world, approval):
    path = f"/approvals/{approval['id']}"

    assert ok(world.runtime.get(path)) == approval
    assert ok(world.person(Role.VIEWER, "approval.read").get(path))["digest"] == approval["digest"]
    refused(world.person(Role.ADMIN, "skill.install").get(path), 403, "scope_missing")
    refused(world.runtime.get("/approvals"), 403, "scope_missing")
    for stranger in [world.service("rival", "skill.write"), other_world.approver]:
        refused(stranger.get(path), 404, "not_found")
        refused(stranger.get(f"{path}/diff"), 404, "not_found")
    refused(other_world.approver.decide(approval), 404, "not_found")


def test_the_list_is_filtered_and_paged(world, session):
    names = [ok(session.create(f"skill-{number}"), 202)["name"] for number in range(5)]

    seen, path = [], "/approvals?status=pending&limit=2"
    while path:
        page = ok(world.approver.get(path))
        seen += [approval["name"] for approval in page["results"]]
        path = page["next"] and page["next"].partition("/api/v1")[2]

    assert seen == names[::-1]
    refused(world.approver.get("/approvals?status=waiting"), 400, "invalid_request")
