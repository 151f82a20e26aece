"""Programs that were written from a release's OpenAPI document keep working."""

import re
from copy import deepcopy

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import MULTIPART_CONTENT
from jsonschema import Draft202012Validator

from accounts.models import Role
from tests.approvals.reviews.reviewer import report
from tests.stored.releases import FIRST, Release
from tests.world import Api, ok, skill_md

_NO_LOWER = {"maxLength", "maxItems", "maxProperties", "maximum"}
_NO_HIGHER = {"minLength", "minItems", "minProperties", "minimum"}
_UNCHANGED = {"const", "format", "pattern"}


def operations(document):
    """By method and path, with each reference replaced by what it refers to."""

    def inline(part):
        if isinstance(part, list):
            return [inline(each) for each in part]
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return inline(document["components"]["schemas"][part["$ref"].rpartition("/")[2]])
        return {key: inline(value) for key, value in part.items()}

    paths = inline(document["paths"])
    return {(method, path): paths[path][method] for path in paths for method in paths[path]}


def choices(shape):
    """The plain shapes that a value may have."""
    parts = [part for key in ("oneOf", "anyOf", "allOf") for part in shape.get(key, [])]
    kinds = shape.get("type")
    plain = [shape | {"type": kind} for kind in kinds] if isinstance(kinds, list) else [shape]
    return [choice for part in parts for choice in choices(part)] or plain


def narrowings(old, new, where):
    """The ways in which `new` refuses what `old` took."""
    for before in choices(old):
        yield from min((list(_narrowings(before, after, where)) for after in choices(new)), key=len)


def _narrowings(old, new, where):
    for key, value in new.items():
        if (
            (key in _UNCHANGED | {"type"} and value != old.get(key))
            or (key in _NO_LOWER and value < old.get(key, float("inf")))
            or (key in _NO_HIGHER and value > old.get(key, float("-inf")))
            or (key == "enum" and not set(old.get(key, [object()])) <= set(value))
            or (key == "required" and not set(value) <= set(old.get(key, [])))
        ):
            yield f"{where}: {key}"
        if key in {"items", "additionalProperties"} and isinstance(value, dict):
            yield from narrowings(old.get(key) or {}, value, f"{where}.*")
    for name, shape in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from narrowings(shape, new["properties"][name], f"{where}.{name}")
        else:
            yield f"{where}.{name}: gone"


def request_of(operation):
    """Its parameters and bodies, as the fields of one object."""
    parameters = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", [])}
    body = operation.get("requestBody", {})
    fields = parameters | body.get("content", {})
    required = [name for name, each in parameters.items() if each.get("required")]
    return {
        "properties": {name: field["schema"] for name, field in fields.items()},
        "required": required + ["body"] * body.get("required", False),
    }


def breaks(old, new):
    for key, operation in old.items():
        if key not in new:
            yield f"{key}: gone"
            continue
        yield from narrowings(request_of(operation), request_of(new[key]), key)
        if operation["operationId"] != new[key]["operationId"]:
            yield f"{key}: operationId"


def test_every_request_that_was_valid_still_is(release, client):
    today = operations(client.get("/api/v1/openapi.json").json())

    released = operations(release.openapi)
    # The document no longer lists `features`. An open ignores it, as the released clients show.
    for body in released["post", "/api/v1/sessions"]["requestBody"]["content"].values():
        body["schema"]["properties"].pop("features", None)

    assert list(breaks(released, today)) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda body: body["properties"].pop("external_id"),
        lambda body: body["required"].append("external_id"),
        lambda body: body["properties"]["external_id"].update(maxLength=3),
        lambda body: body["properties"]["available_tools"]["items"].update(type="integer"),
        lambda body: body["properties"]["agent"].update(enum=["support"]),
    ],
    ids=["removed", "required", "shorter", "retyped", "listed"],
)
def test_that_comparison_notices_a_narrower_request(damage):
    old = operations(Release(FIRST).openapi)
    new = deepcopy(old)

    damage(new["post", "/api/v1/sessions"]["requestBody"]["content"]["application/json"]["schema"])

    assert len(set(breaks(old, new))) == 1


def test_the_first_releases_operations_answer_as_each_document_says(release, world, reviewer):
    world.add_skill("refunds", files={"notes.md": "Notes."})
    world.enable("refunds")
    admin, runtime = world.person(Role.ADMIN, "skill.install"), world.runtime
    upload = {"file": SimpleUploadedFile("SKILL.md", skill_md("uploaded").encode())}
    session = runtime.open()
    approval = ok(proposed := session.create("returns"), 202)
    path = f"/approvals/{approval['id']}"
    replies = [
        proposed,
        runtime.post("/sessions", {"agent": "support", "external_id": "chat"}),
        session.load("refunds"),
        session.load("refunds", path="notes.md"),
        runtime.get(session.path),
        session.download("refunds"),
        session.unload("refunds"),
        report(session),
        report(session, status="failed"),
        world.approver.get("/approvals?status=pending"),
        world.approver.get(f"{path}/diff"),
        world.approver.decide(approval),
        runtime.get(path),
        admin.post("/skills", upload, content_type=MULTIPART_CONTENT),
        runtime.post("/sessions", {}),
        Api("wrong").get(session.path),
        session.create("untrusted", origin_trust="tool"),
        session.load("absent"),
        session.patch("returns", 7, "Late."),
        session.create("broken", skill_md="No front matter."),
        runtime.delete(session.path),
    ]

    released, succeeded = operations(release.openapi), set()
    for reply in replies:
        route = "/" + re.sub(r"<\w+:(\w+)>", r"{\1}", reply.resolver_match.route)
        key = reply.request["REQUEST_METHOD"].lower(), route
        content = released[key]["responses"][str(reply.status_code)].get("content")
        assert bool(content) == bool(reply.content), key
        if content:
            kind = reply["Content-Type"].partition(";")[0]
            validator = Draft202012Validator(content[kind]["schema"])
            if kind.endswith("json"):
                validator.validate(reply.json())
        if reply.status_code < 300:
            succeeded.add(key)
    assert succeeded == operations(Release(FIRST).openapi).keys()
    assert [reply.status_code for reply in replies[-7:-1]] == [400, 401, 403, 404, 409, 422]
