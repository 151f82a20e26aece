import pytest

from approvals.proposals.arguments import Replacement, replaced
from skills.package import PackageFile
from skills.store import read_files
from tests.world import ok, refused, skill_md

BODY = "Check the order.\nRefund it.\nCheck the aaa refund."


@pytest.fixture
def session(world):
    world.add_agent_skill("returns", BODY, files={"notes.md": "\ufeffOne.\r\nTwo.\r\n"})
    world.enable("returns")
    return world.runtime.open()


def patch(session, *replacements, **body):
    return session.manage(
        "patch", "returns", expected_revision=1, replacements=list(replacements), **body
    )


def test_replacements_change_what_they_name_in_order_and_keep_line_endings(world, session):
    approval = patch(
        session,
        {"old": "Refund it.", "new": r"Refund \1 it."},
        {"old": r"\1 it", "new": r"\1 all"},
        {"path": "notes.md", "old": "\nTwo.", "new": "\nTwo.\nThree."},
    )

    ok(world.approver.decide(ok(approval, 202)))

    assert {file.path: file.content.decode() for file in read_files(world.revision("returns"))} == {
        "SKILL.md": skill_md("returns", BODY.replace("Refund it.", r"Refund \1 all.")),
        "notes.md": "\ufeffOne.\r\nTwo.\r\nThree.\r\n",
    }


def test_too_much_text_is_refused_before_any_replacement_is_tried(session):
    reply = patch(session, *[{"old": "nowhere", "new": "\n" * 20_000}] * 50)

    assert "over 1,000,000 characters" in refused(reply, 400, "invalid_request")["detail"]


@pytest.mark.parametrize(
    ("text", "old", "new", "result"),
    [
        ("a\r\nb\nc\r\nd", "b\r\nc", "x\ny", "a\r\nx\ny\r\nd"),
        ("a\r\nb\r\nc", "\nb\n", "\n", "a\r\nc"),
        ("a\rb\r\r\nc", "b\r\r\nc", "x", "a\rx"),
        # A search that starts again at each line would take hours over this.
        ("a\r\n" * 300_000 + "b", "a\n" * 200_000 + "b", "x", "a\r\n" * 100_000 + "x"),
    ],
    ids=["mixed endings", "from ending to ending", "a lone CR", "long and repetitive"],
)
def test_either_line_ending_matches_and_the_rest_keeps_its_own(text, old, new, result):
    [file] = replaced([PackageFile("SKILL.md", text.encode())], [Replacement(old=old, new=new)])

    assert file.content == result.encode()


@pytest.mark.parametrize(
    ("replacement", "advice"),
    [
        ({"old": "Refund  it."}, "copy `old` from it exactly"),
        ({"old": "Check the"}, "Add the text around it"),
        ({"old": "aa"}, "more than once"),
        ({"old": "One.", "path": "nosuch.md"}, "no text file"),
    ],
)
def test_no_match_or_several_tells_the_model_how_to_go_on(world, session, replacement, advice):
    reply = patch(session, {"old": "order", "new": "parcel"}, replacement | {"new": "x"})

    problem = refused(reply, 422, "replacement_unmatched")
    assert (problem["replacement"], advice in problem["detail"]) == (2, True)
    assert not world.tenant.proposals.pending().exists()


def test_replacements_belong_to_a_patch_alone_and_to_its_replay(session):
    one = {"old": "order", "new": "parcel"}
    for reply in [
        patch(session),
        patch(session, {"old": "", "new": "x"}),
        patch(session, {"old": "order"}),
        patch(session, *[one] * 51),
        patch(session, one, skill_md=skill_md("returns")),
        session.create("exchanges", replacements=[one]),
    ]:
        refused(reply, 400, "invalid_request")

    first = ok(patch(session, one, invocation_id="once"), 202)
    assert ok(patch(session, one, invocation_id="once"), 202) == first
    refused(patch(session, one | {"new": "box"}, invocation_id="once"), 409, "idempotency_conflict")


def test_replacements_read_nothing_back_from_outside_the_catalog(world, session):
    world.enable()

    assert ok(patch(world.runtime.open(), {"old": "order", "new": "x"}), 202)["diff"] == ""
