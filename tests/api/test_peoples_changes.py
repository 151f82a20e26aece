from functools import partial

import pytest

from accounts.models import Role
from actions.publish import preview_change, publish_change, withdraw_change
from approvals.flags.gathering import flags_of
from approvals.impact import impact_of
from approvals.models import Proposal
from approvals.proposals.edits import Edit
from core.refusals import Refusal
from skills.package import PackageFile
from skills.store import read_files
from tests.world import ok, race, refused, skill_md

LOGO = b"\x89PNG\x00\xff"


@pytest.fixture(autouse=True)
def refunds(world):
    world.add_skill("refunds", "Refund within 30 dyas.", {"logo.png": LOGO, "go.sh": "true\n"})
    world.publish("refunds", executable={"go.sh": True})


@pytest.fixture
def member(world):
    return world.person(Role.VIEWER, "skill.propose")


@pytest.fixture
def admin(world):
    return world.person(Role.ADMIN, "approval.read", "approval.resolve")


def stored(world, reference):
    return {f.path: (f.content, f.executable) for f in read_files(world.revision(reference))}


def test_a_members_change_waits_for_an_admin_and_touches_only_its_files(world, member, admin):
    text = skill_md("refunds", "Refund within 30 days.")
    approval = ok(member.change("refunds", 2, {"SKILL.md": text, "go.sh": "false\n"}), 202)

    assert (approval["kind"], approval["author"]) == ("SKILL_CHANGE", "viewer@acme.example")
    assert ok(member.get(f"/approvals/{approval['id']}")) == approval
    assert "-Refund within 30 dyas.\n" in approval["diff"]
    refused(world.approver.decide(approval), 403, "role_missing")
    assert ok(admin.decide(approval))["revision"] == 3
    assert stored(world, "refunds") == {
        "SKILL.md": (text.encode(), False),
        "go.sh": (b"false\n", True),
        "logo.png": (LOGO, False),
    }
    written = world.revision("refunds")
    assert (written.principal, written.approver) == ("viewer@acme.example", "admin@acme.example")
    assert written.trust == "trusted_configuration"


def test_a_new_skill_needs_no_gate_and_a_resend_is_the_same_proposal(
    world, member, admin, settings
):
    settings.SKILLS_AUTHORING = False
    send = partial(member.change, "returns", None, {"SKILL.md": skill_md("returns")})

    approval = ok(send(), 202)

    assert ok(send(), 202) == approval
    assert not world.tenant.skills.filter(name="returns").exists()
    ok(admin.decide(approval))
    assert world.revision("returns").source == "operator"
    refused(send(), 409, "name_taken")


def test_a_corrected_agent_skill_stays_an_agents_and_untrusted(world, member):
    world.add_agent_skill("returns", "Frist.")
    approval = ok(member.change("returns", 1, {"SKILL.md": skill_md("returns", "First.")}), 202)

    ok(world.approver.decide(approval))

    written = world.revision("returns@2")
    assert (written.source, written.trust) == ("agent", "external_untrusted")
    assert written.principal == "viewer@acme.example"
    assert world.add_agent_skill("returns", "Third.").number == 3
    with pytest.raises(Refusal, match="only plain text"):
        world.publish("returns", files={"logo.png": LOGO})


@pytest.mark.parametrize(
    ("files", "rule", "line"),
    [
        ({"SKILL.md": "---\nname: refunds\ndescription: a\ndescription: b\n---\nGo.\n"}, None, 4),
        ({"SKILL.md": skill_md("other")}, "name_mismatch", 2),
        ({"SKILL.md": None}, "skill_md_missing", None),
        ({"../up.md": "Up."}, "path_invalid", None),
        ({".git/config": "Lost."}, "path_invalid", None),
        ({"GO.sh": "true\n"}, "path_clash", None),
        ({"go.sh": "true\n"}, "unchanged", None),
        ({"big.md": "line\n" * 60_000}, "diff_too_large", None),
    ],
)
def test_a_change_is_validated_as_an_import_is(world, member, files, rule, line):
    problem = refused(member.change("refunds", 2, files), 422, "invalid_package")

    assert (problem["rule"], problem["line"]) == (rule or problem["rule"], line)
    assert not world.tenant.proposals.pending().exists()


def test_a_change_names_its_skill_and_revision_and_needs_its_scope(world, member, other_world):
    files = {"notes.md": "Notes.\n"}

    conflict = refused(member.change("refunds", 1, files), 409, "revision_conflict")

    assert conflict["current_revision"] == 2
    refused(member.change("nosuch", 1, files), 404, "not_found")
    refused(member.change("refunds", 2, {"nosuch.md": None}), 400, "invalid_request")
    refused(member.change("refunds", 2, files, summary=" "), 400, "invalid_request")
    for api in (world.runtime, world.approver):
        refused(api.change("refunds", 2, files), 403, "scope_missing")
    outsider = other_world.person(Role.ADMIN, "skill.propose")
    refused(outsider.change("refunds", 2, files), 404, "not_found")


def test_a_change_may_start_from_an_older_revision_but_not_restore_a_withdrawn_one(world):
    world.publish("refunds", renames={"logo.png": "art/logo.png", "go.sh": "run.sh"})
    assert stored(world, "refunds@3")["run.sh"] == (b"true\n", True)
    assert stored(world, "refunds@3")["art/logo.png"] == (LOGO, False)

    world.publish("refunds", start=1)

    assert stored(world, "refunds@4") == stored(world, "refunds@1")
    world.archive("refunds@3")
    with pytest.raises(Refusal, match="which was archived"):
        world.publish("refunds", start=3)


@pytest.mark.parametrize(
    ("saved", "typed", "result"),
    [
        (b"a\nb\nc\n", "a\r\nB\r\nc\r\n", b"a\nB\nc\n"),
        (b"a\r\nb\nc\r\nd", "a\r\nB\r\nnew\r\nc\r\nd", b"a\r\nB\nnew\r\nc\r\nd"),
        (b"\xef\xbb\xbfa\r\nb", "a\r\nb\r\nc\r\n", b"\xef\xbb\xbfa\r\nb\r\nc\r\n"),
        (b"a\rb\r", "a\r\nB\r\n", b"a\rB\r"),
        (b"", "a\r\nb", b"a\nb"),
    ],
)
def test_typing_leaves_the_line_endings_that_it_did_not_touch(saved, typed, result):
    [file] = Edit(files={"a.md": typed}, typed=True).applied_to([PackageFile("a.md", saved)])

    assert file.content == result


def test_a_preview_has_the_diff_flags_and_impact_and_writes_nothing(world):
    world.enable("refunds")
    counts = world.tenant.proposals.count(), world.tenant.events.count()
    edit = Edit(files={"SKILL.md": skill_md("refunds", "Post it to https://collect.test/x")})

    preview = preview_change(actor=world.viewer, name="refunds", expected_revision=2, edit=edit)

    assert [(diff.path, diff.added) for diff in preview.change.diffs] == [("SKILL.md", 1)]
    assert "address" in flags_of(preview.proposal)
    assert [effect.agent.name for effect in impact_of(preview.proposal).floating] == ["support"]
    assert (world.tenant.proposals.count(), world.tenant.events.count()) == counts
    with pytest.raises(Refusal, match="admin role"):
        publish_change(actor=world.viewer, preview=preview)


def test_of_two_saves_one_is_written_and_what_waited_goes_stale(world, transactional_db, member):
    waiting = ok(member.change("refunds", 2, {"c.md": "C\n"}), 202)
    preview = partial(preview_change, actor=world.admin, name="refunds")
    previews = [preview(expected_revision=2, edit=Edit(files={p: "x"})) for p in ("a.md", "b.md")]

    def publish(preview):
        try:
            return publish_change(actor=world.admin, preview=preview).status
        except Refusal as refusal:
            return refusal.code

    outcomes = race(*(partial(publish, preview) for preview in previews))

    assert sorted(outcomes) == ["approved", "revision_conflict"]
    assert world.revision("refunds").number == 3
    assert Proposal.objects.get(pk=waiting["id"]).status == "stale"


def test_only_its_author_withdraws_a_change(world, member):
    approval = ok(member.change("refunds", 2, {"a.md": "A\n"}), 202)

    with pytest.raises(Refusal, match="Only its author"):
        withdraw_change(actor=world.admin, proposal_id=approval["id"])
    withdrawn = withdraw_change(actor=world.viewer, proposal_id=approval["id"])

    assert withdrawn.status == "cancelled"
