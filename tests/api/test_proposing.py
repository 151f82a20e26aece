from functools import partial

import pytest

from accounts.models import Token
from actions.revoke import revoke_token
from skills.store import read_files
from tests.world import World, ok, race, refused, skill_md, words


@pytest.fixture
def session(world):
    world.add_agent_skill("returns", "First.", files={"notes.md": "Notes.\n"})
    return world.runtime.open()


def stored(world, reference):
    return {file.path: file.content.decode() for file in read_files(world.revision(reference))}


def test_a_create_is_frozen_with_its_diff_and_writes_no_skill(world):
    approval = ok(world.runtime.open().create("returns", "Take it back.", invocation_id="c-1"), 202)

    expected = {"kind": "SKILL_AUTHORING", "status": "pending", "tool_invocation_id": "c-1"}
    expected |= {"current_revision": None, "proposed_revision": 1, "revision": None}
    assert approval.items() >= expected.items()
    assert "+Take it back.\n" in approval["diff"]
    assert not world.tenant.skills.exists()
    [event] = world.events("proposal.created")
    assert event.data == {"proposal": approval["id"], "digest": approval["digest"]}


def test_an_approved_create_is_a_candidate_until_it_is_enabled(world, session):
    assert world.runtime.open().pins == {}
    world.enable("returns")
    assert world.runtime.open().pins == {"returns": 1}


def test_a_patch_keeps_other_files_and_an_edit_replaces_them(world, session):
    ok(world.approver.decide(ok(session.patch("returns", 1, "Second."), 202)))
    assert stored(world, "returns@2")["notes.md"] == "Notes.\n"

    text = skill_md("returns", "Second.")
    edit = session.manage("edit", "returns", expected_revision=2, skill_md=text, files={"b": "B\n"})
    assert "-Notes.\n" in world.approver.get(f"/approvals/{ok(edit, 202)['id']}/diff").text
    ok(world.approver.decide(edit.json()))
    assert stored(world, "returns@3") == {"SKILL.md": text, "b": "B\n"}


def test_a_persons_skill_and_a_taken_name_are_refused(world, session):
    world.add_skill("refunds")

    refused(session.patch("refunds", 1, "Mine now."), 403, "source_not_agent")
    refused(session.manage("archive", "refunds", expected_revision=1), 403, "source_not_agent")
    refused(session.create("refunds"), 409, "name_taken")
    refused(session.create("returns"), 409, "name_taken")
    refused(session.patch("nothing", 1, "New."), 404, "not_found")


@pytest.mark.parametrize(
    "change",
    [
        {"skill_md": "No front matter."},
        {"skill_md": skill_md("another-name")},
        {"skill_md": skill_md("returns", words(3001))},
        {"skill_md": skill_md("returns", "First."), "files": {"notes.md": "Notes.\n"}},
        {"files": {"../escape": "x"}},
        {"files": {"SKILL.md": "x"}},
        {"files": {"nul\x00": "x"}},
        {"files": {"long.md": "a line of text\n" * 20_000}},
    ],
)
def test_what_could_never_apply_is_refused_at_once(world, session, change):
    body = {"expected_revision": 1, "skill_md": skill_md("returns", "New."), "files": {}, **change}

    problem = refused(session.manage("edit", "returns", **body), 422, "invalid_package")

    assert not world.tenant.proposals.filter(status="pending").exists()
    [event] = world.events("authoring.refused")
    assert event.data == {"operation": "edit", "rule": problem["rule"]}


@pytest.mark.parametrize(
    ("operation", "fields", "detail"),
    [
        ("create", {}, "create needs skill_md."),
        ("create", {"skill_md": "x", "expected_revision": 1}, "takes no expected_revision"),
        ("edit", {"skill_md": "x", "expected_revision": 1}, "edit needs files."),
        ("patch", {"skill_md": "x"}, "patch needs expected_revision."),
        ("patch", {"skill_md": "x", "expected_revision": 1, "files": {}}, "takes no files"),
        ("archive", {"skill_md": "x", "expected_revision": 1}, "takes no skill_md"),
    ],
)
def test_each_operation_takes_its_own_fields(session, operation, fields, detail):
    problem = refused(session.manage(operation, "returns", **fields), 400, "invalid_request")

    assert detail in problem["detail"]


def test_after_an_archive_the_agent_expects_the_live_revision_and_writes_past_the_head(
    world, session
):
    world.add_agent_skill("returns", "Second.")
    world.archive("returns@2")

    conflict = refused(session.patch("returns", 2, "Third."), 409, "revision_conflict")
    assert conflict["current_revision"] == 1
    again = refused(session.patch("returns", 1, "Second."), 422, "invalid_package")
    assert again["rule"] == "withdrawn_content"
    approval = ok(session.patch("returns", 1, "Third."), 202)
    assert (approval["current_revision"], approval["proposed_revision"]) == (1, 3)
    assert ok(world.approver.decide(approval))["revision"] == 3


def test_with_nothing_live_an_edit_expects_zero(world, session):
    world.archive("returns@1")

    refused(session.patch("returns", 0, "Back."), 409, "revision_conflict")
    text = skill_md("returns", "Back.")
    edit = session.manage("edit", "returns", expected_revision=0, skill_md=text, files={})
    assert ok(world.approver.decide(ok(edit, 202)))["revision"] == 2


def test_a_repeated_call_gives_the_same_approval_in_whatever_state(world, session, settings):
    call = partial(session.patch, "returns", 1, invocation_id="lost")
    first = ok(call("Second."), 202)
    assert ok(call("Second."), 202) == first

    ok(world.approver.decide(first))
    settings.SKILLS_AUTHORING = False

    assert ok(call("Second."), 202) == first | {"status": "approved", "revision": 2}
    refused(call("Other."), 409, "idempotency_conflict")


def test_racing_repeats_give_one_proposal(world, transactional_db, session):
    replies = race(*[partial(session.create, "exchanges", invocation_id="once")] * 8)

    assert len({ok(reply, 202)["id"] for reply in replies}) == 1


def test_authoring_needs_the_setting_and_an_active_tenant(world, settings):
    production = World("live", evaluation=False)
    refused(production.runtime.open().create("returns"), 403, "authoring_not_active")

    settings.SKILLS_AUTHORING = False
    refused(world.runtime.open().create("returns", origin_trust="tool"), 403, "authoring_disabled")


def test_the_queue_is_capped_even_under_a_race(world, transactional_db, settings):
    settings.SKILLS_MAX_PENDING = 3
    calls = [partial(world.runtime.open().create, f"skill-{number}") for number in range(8)]

    replies = race(*calls)

    assert sorted(reply.status_code for reply in replies) == [202] * 3 + [429] * 5
    assert {reply.json().get("code") for reply in replies} == {None, "queue_full"}


def test_a_long_diff_is_cut_in_the_reply_and_whole_on_its_route(world, session):
    lines = "".join(f"line {number}\n" for number in range(9000))
    approval = ok(session.create("long", files={"lines.md": lines}), 202)

    whole = world.runtime.get(f"/approvals/{approval['id']}/diff").content.decode()

    assert approval["diff_truncated"]
    assert 32_700 < len(approval["diff"].encode()) <= 32_768
    assert approval["diff"].endswith("\n")
    assert whole.startswith(approval["diff"])
    assert whole.endswith("+line 8999\n")


def test_revoking_a_token_cancels_only_what_it_proposed(world, session):
    stolen = ok(session.create("exchanges"), 202)
    kept = ok(world.service("runtime", "session.write", "skill.write").open().create("swaps"), 202)

    token = Token.objects.get(pk=world.runtime.actor.token_id)
    assert revoke_token(actor=world.admin, token=token) == 1

    assert refused(world.approver.decide(stolen), 409, "not_pending")["approval_status"] == (
        "cancelled"
    )
    ok(world.approver.decide(kept))
