import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import MULTIPART_CONTENT

from accounts.models import Role
from tests.world import ok, refused, skill_md

pytestmark = pytest.mark.database
ID = "01890000-0000-7000-8000-000000000000"


BAD_BODIES = [
    (b"", "JSON object"),
    (b"[]", "JSON object"),
    (b"null", "JSON object"),
    (b"{}", "agent: This field is required"),
    (b'{"agent": "a", "mcp_prompts": [{"content_sha256": "AB"}]}', "64 lower-case hex"),
    (b"{", "not valid JSON"),
    (b"\xff\xfe", "not valid JSON"),
    (b"[" * 100_000, "not valid JSON"),
    (rb'{"agent": "\ud800"}', "surrogate"),
    (rb'{"agent": "a\u0000"}', "agent"),
    (b'{"agent": 7}', "agent: Must be a string"),
    (b'{"agent": "support", "prefix_tokens": NaN}', "not valid JSON"),
    (b'{"agent": "support", "prefix_tokens": "7"}', "prefix_tokens"),
    (b'{"agent": "support", "prefix_tokens": true}', "prefix_tokens"),
    (b'{"agent": "support", "prefix_tokens": -1}', "prefix_tokens"),
    (b'{"agent": "support", "prefix_tokens": 1' + b"0" * 30 + b"}", "prefix_tokens"),
    (b'{"agent": "support", "available_tools": "shell"}', "available_tools"),
    (b'{"agent": "support", "available_tools": [[]]}', "available_tools.0"),
    (rb'{"agent": "support", "external_id": "a\nb"}', "external_id"),
    (b'{"agent": "support", "external_id": ""}', "external_id"),
    (b'{"agent": "support", "mcp_prompts": [{"name": "A B"}]}', "mcp_prompts.0.name"),
]


def test_a_bad_body_is_named(world):
    for body, named in BAD_BODIES:
        problem = refused(world.runtime.post("/sessions", body), 400, "invalid_request")
        assert named in problem["detail"], body[:100]
    assert not world.tenant.sessions.exists()


def test_a_wrong_value_in_a_proposal_is_named(world):
    session = world.runtime.open()
    for field in ("run_id", "origin_trust", "summary", "skill_md", "files"):
        for value in ("a\x00b", 10**30, 1.5, True, ["x"], {"x": 1}):
            reply = session.create("returns", **{field: value})
            assert field in refused(reply, 400, "invalid_request")["detail"], value


def test_a_wrong_choice_is_told_the_right_ones(world):
    session = world.runtime.open()
    replies = {
        "create, edit, patch, archive": session.manage("Create", "returns"),
        "approve, deny": world.approver.decide({"id": ID, "digest": "0"}, "approved"),
        "pending, approved": world.approver.get("/approvals?status=open"),
        "completed, failed": world.runtime.put(f"/sessions/{ID}/runs/1", {"status": ["ok"]}),
    }

    for choices, reply in replies.items():
        assert choices in refused(reply, 400, "invalid_request")["detail"]


def test_a_whole_number_may_be_written_with_a_point(world):
    world.add_agent_skill("returns")

    assert ok(world.runtime.open().patch("returns", 1.0, "Ask."), 202)["current_revision"] == 1


def test_a_second_skill_md_among_the_files_breaks_a_documented_rule(world):
    reply = world.runtime.open().create("returns", files={"SKILL.md": "Again."})

    assert refused(reply, 422, "invalid_package")["rule"] == "path_clash"


def test_an_oversized_body_is_refused(world):
    reply = world.runtime.post("/sessions", {"agent": "support", "padding": "x" * 9_000_000})

    assert "8 MiB" in refused(reply, 413, "too_large")["detail"]


def test_a_wrong_route_method_or_content_type_is_a_problem_too(world):
    refused(world.runtime.post("/sessions/", {}), 404, "not_found")
    refused(world.runtime.get("/sessions/not-a-uuid"), 404, "not_found")
    refused(world.runtime.get(f"/sessions/{ID}"), 404, "not_found")
    refused(world.runtime.get("/sessions"), 405, "method_not_allowed")
    form = world.runtime.post("/sessions", "agent=a", content_type="text/plain")
    assert "application/json" in refused(form, 400, "invalid_request")["detail"]


def test_an_upload_gives_a_report_or_a_named_error(world):
    def upload(api, name, content, **fields):
        form = {"file": SimpleUploadedFile(name, content), **fields}
        return api.post("/skills", form, content_type=MULTIPART_CONTENT)

    admin, text = world.person(Role.ADMIN, "skill.install"), skill_md("refunds").encode()

    refused(upload(world.approver, "SKILL.md", text), 403, "scope_missing")
    refused(upload(admin, "skills.zip", b"PK\x03\x04 broken"), 422, "invalid_package")
    refused(admin.post("/skills", {}, content_type=MULTIPART_CONTENT), 400, "invalid_request")
    statuses = [
        ok(upload(admin, "SKILL.md", text, dry_run=dry_run))[0]["status"]
        for dry_run in [True, False, False]
    ]
    assert statuses == ["created", "created", "unchanged"]


@pytest.mark.parametrize(
    ("names", "query", "fields", "named"),
    [
        (["a", "b"], "", {}, "one file"),
        (["a"], "?dry_run=true", {}, "form field dry_run"),
        (["a"], "", {"dry-run": "true"}, "no field 'dry-run'. This call takes file, dry_run"),
    ],
)
def test_an_upload_that_would_be_misread_writes_nothing(world, names, query, fields, named):
    files = [SimpleUploadedFile(f"{name}.md", skill_md(name).encode()) for name in names]
    admin = world.person(Role.ADMIN, "skill.install")

    reply = admin.post(f"/skills{query}", {"file": files, **fields}, content_type=MULTIPART_CONTENT)

    assert named in refused(reply, 400, "invalid_request")["detail"]
    assert not world.tenant.skills.exists()
