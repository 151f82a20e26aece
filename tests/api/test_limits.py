"""What happens past the limits that keep a worker small. `benchmarks/limits` has the costs."""

import orjson
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import MULTIPART_CONTENT

from actions.importing import copy_as_operator_skill
from approvals.diffs import MAX_BYTES, MAX_CHANGED_LINES
from skills import store
from skills.package.limits import MAX_JSON_CONTAINERS
from tests.console.conftest import signed_in
from tests.world import ok, refused


def with_lists(count):
    return b'{"agent":"support","unknown":[%b]}' % b",".join([b"[]"] * (count - 2))


def test_a_body_may_hold_only_so_many_lists_and_objects(world):
    ok(world.runtime.post("/sessions", with_lists(MAX_JSON_CONTAINERS)), 201)

    reply = world.runtime.post("/sessions", with_lists(MAX_JSON_CONTAINERS + 1))

    assert "over 500,000 lists and objects" in refused(reply, 413, "too_large")["detail"]


def test_brackets_in_strings_are_no_lists(world):
    texts = ["\\", '"' + "[{" * MAX_JSON_CONTAINERS, ""]

    ok(world.runtime.post("/sessions", orjson.dumps({"agent": "support", "unknown": texts})), 201)


@pytest.mark.parametrize(
    ("tree", "status", "code"),
    [
        (with_lists(MAX_JSON_CONTAINERS + 1).decode(), 413, "too_large"),
        (SimpleUploadedFile("tree.json", b"{}"), 400, "invalid_request"),
    ],
    ids=["lists", "a file"],
)
def test_an_applys_tree_is_read_as_a_body_is(world, tree, status, code):
    pipeline = world.service("pipeline", "skill.install")

    refused(pipeline.post("/apply", {"tree": tree}, content_type=MULTIPART_CONTENT), status, code)


def test_a_small_change_to_a_file_that_cannot_be_shown_is_refused(world):
    text = "a" * MAX_BYTES + "\n"
    world.add_skill("refunds", files={"a.md": text})

    reply = world.person("viewer", "skill.propose").change("refunds", 1, {"a.md": f"{text}End.\n"})

    problem = refused(reply, 422, "invalid_package")
    assert (problem["rule"], problem["path"]) == ("diff_too_large", "a.md")


def test_an_adoption_may_leave_no_file_out_of_its_diff(world, reviewer):
    world.add_skill("refunds")
    world.enable("refunds")
    world.switch(suggestions=True, second_person=True)
    reviewer.suggestion()
    [suggestion] = ok(world.approver.get("/approvals"))["results"]
    files = {"data.csv": "1\n" * MAX_CHANGED_LINES}

    reply = world.second_admin().decide(suggestion, "adopt", files=files)

    assert refused(reply, 422, "invalid_package")["rule"] == "diff_too_large"
    assert ok(world.approver.get("/approvals"))["results"] == [suggestion]


def test_a_second_person_is_told_of_a_file_that_cannot_be_shown(world):
    text = "a\n" * MAX_BYTES
    world.add_skill("refunds", files={"a.md": text})
    world.switch(second_person=True)
    proposal = copy_as_operator_skill(
        actor=world.admin, revision=world.revision("refunds"), name="copy"
    )

    page = signed_in(world.members["viewer"].user).get(f"/t/acme/proposals/{proposal.id}").text

    assert "so its lines are not shown." in page
    assert "Read it where it came from." in page
    assert "<ins>Check the order, then refund it.</ins>" in page
    ok(world.second_admin().decide({"id": proposal.id, "digest": proposal.digest}))
    assert store.read_files(world.revision("copy"))[1].text == text
