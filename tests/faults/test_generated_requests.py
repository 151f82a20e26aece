"""Requests generated from the OpenAPI schema, valid and not, never give a 500."""

import itertools

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

from accounts.models import Role
from tests.openapi import schema
from tests.world import ok, skill_md

OPERATIONS = [(path, method) for path, methods in schema()["paths"].items() for method in methods]
A_CREATE = {
    "operation": "create",
    "name": "fresh",
    "expected_revision": None,
    "skill_md": skill_md("fresh"),
    "run_id": "run-1",
}


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_no_request_gives_a_server_error(live_server, world, path, method):
    world.add_skill("refunds")
    world.enable("refunds")
    session = world.runtime.open()
    approval = ok(session.create("returns"), 202)
    person = world.person(Role.ADMIN, "approval.read", "approval.resolve", "skill.install")
    api, real_id = (world.runtime, session.id) if "/sessions" in path else (person, approval["id"])
    real = {"id": real_id, "agent": "support", "name": "refunds", "origin_trust": "user"}
    operation = schemathesis.openapi.from_url(f"{live_server.url}/api/v1/openapi.json")[path][
        method
    ]
    modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]
    statuses, calls = set(), itertools.count()

    @given(st.one_of(modes), st.booleans())
    @settings(max_examples=30)
    def check(case, made_up):
        # Made-up ids and names would stop nearly every request at a 404.
        for values in (case.path_parameters, case.body):
            if not made_up and isinstance(values, dict):
                values.update({key: value for key, value in real.items() if key in values})
        if not made_up and path.endswith("/manage") and isinstance(case.body, dict):
            # Which fields go together depends on the operation, which the schema cannot say.
            case.body = {**case.body, **A_CREATE, "invocation_id": f"call-{next(calls)}"}
            case.body.pop("replacements", None)
        response = case.call(headers={"Authorization": f"Bearer {api.secret}"})
        case.validate_response(response, checks=[not_a_server_error])
        statuses.add(response.status_code)

    check()
    # Some request must have got past the checks of its shape and its caller, to the rules.
    assert any(status < 300 or status in {409, 422} for status in statuses), statuses
