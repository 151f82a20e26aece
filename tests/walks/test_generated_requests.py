"""Requests generated from the OpenAPI schema, valid and not, never give a 500."""

import json
from urllib.parse import quote, urlencode

import pytest
import schemathesis
from django.test import Client
from hypothesis import Phase, given
from hypothesis import strategies as st

from accounts.models import Role
from tests.fuzzing import examples
from tests.walks.calls import CALLS, api_calls
from tests.walks.routes import writes
from tests.walks.test_who_may_make_each_call import HOLDERS, token_of

pytestmark = [pytest.mark.slow, pytest.mark.database]
PARTS = 4


def request_for(case, route, needs, values, mixing):
    """Wholly made up, a request would nearly always stop at a 404 or at its first field."""
    path, body = route.arguments(values), case.body
    if mixing == "path":
        path |= case.path_parameters or {}
    if mixing != "body":
        fields = list(body.items()) if isinstance(body, dict) else []
        body = dict(needs.body or {}) | dict(fields[-1:] if mixing == "field" else [])
    address = route.template.format(**{k: quote(str(v), errors="replace") for k, v in path.items()})
    query = urlencode(case.query or {}, errors="replace") if mixing != "path" else ""
    return f"{address}?{query}", body


def try_call(document, api, call, method, route, values):
    needs, operation = CALLS[call], document[route.template][method]
    client, statuses = Client(headers={"Authorization": f"Bearer {api.secret}"}), set()
    modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

    @given(st.one_of(modes), st.sampled_from(["query", "field", "body", "path"]))
    @examples(30 if needs.body else 10, phases=[Phase.generate])
    def check(case, mixing):
        address, body = request_for(case, route, needs, values, mixing)
        with writes():
            if needs.file and mixing != "body":
                reply = needs.send(api, method, route.address(values))
            else:
                text = json.dumps(body, default=str)
                reply = client.generic(method, address, text, "application/json")
        assert reply.status_code < 500, (call, address, body)
        statuses.add(reply.status_code)

    check()
    # Some request must have got past the checks of its shape and its caller, to the rules.
    assert any(status < 300 or status in {409, 422} for status in statuses), (call, statuses)


@pytest.mark.parametrize("part", range(PARTS))
def test_no_request_gives_a_server_error(call_values, world, client, part):
    document = schemathesis.openapi.from_dict(client.get("/api/v1/openapi.json").json())
    runtime, admin = (token_of(world, each, HOLDERS[each]) for each in ("runtime", Role.ADMIN))
    for call, method, route in list(api_calls())[part::PARTS]:
        api = runtime if CALLS[call].scope in HOLDERS["runtime"] else admin
        try_call(document, api, call, method, route, call_values)
