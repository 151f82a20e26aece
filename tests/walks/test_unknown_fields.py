"""A field that a call does not know is refused by name, except in the run loop."""

import json
from dataclasses import replace

import pytest

from accounts.models import Role
from tests.walks.calls import CALLS, api_calls
from tests.walks.routes import writes
from tests.walks.test_who_may_make_each_call import HOLDERS, token_of

RUN_LOOP = ("post sessions", "/load", "/unload", "/manage", "/runs/{run_id}")


def send(api, call, method, route, values, extra):
    needs = replace(CALLS[call], body=(CALLS[call].body or {}) | extra)
    with writes() as written:
        reply = needs.send(api, method, route.address(values))
    return reply, [sql for sql in written if "last_used_at" not in sql]


def test_only_the_run_loop_ignores_an_unknown_field(call_values, world):
    runtime, admin = (token_of(world, each, HOLDERS[each]) for each in ("runtime", Role.ADMIN))
    for call, method, route in api_calls():
        if method == "get" or call == "put skills/{name}/cases":  # That body is an evals.json.
            continue
        api = runtime if CALLS[call].scope in HOLDERS["runtime"] else admin
        reply, written = send(api, call, method, route, call_values, {"mispelt": "10"})
        if call.endswith(RUN_LOOP):
            assert reply.status_code < 300 or reply.status_code == 409, (call, reply.content)
        else:
            assert (reply.status_code, written) == (400, []), call
            assert "no field 'mispelt'" in reply.json()["detail"], call


@pytest.mark.parametrize(
    ("call", "extra", "named"),
    [
        ("post approvals/{id}/decision", {"canary_precent": 10}, "canary_precent"),
        (
            "post approvals/{id}/decision",
            {"comments": [{"path": "SKILL.md", "line": 1, "text": "No.", "remove": True}]},
            "comments.0.remove",
        ),
        (
            "post apply",
            {"tree": json.dumps({"remote": "local:", "skills": {}, "folders": "a"})},
            "tree.folders",
        ),
    ],
)
def test_the_refusal_says_where_the_field_is(call_values, world, call, extra, named):
    admin = token_of(world, Role.ADMIN, HOLDERS[Role.ADMIN])
    reply, written = send(admin, *next(api_calls([call])), call_values, extra)
    assert (reply.status_code, written) == (400, [])
    assert f"no field '{named}'" in reply.json()["detail"]
