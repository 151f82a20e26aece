"""Every call of the API, with every scope, every kind of holder and another tenant's tokens."""

from functools import cache

import pytest

from accounts.models import Role
from accounts.tokens import MANAGER_SCOPES, PERSONAL_SCOPES, RUNTIME_SCOPES
from tests.openapi import schema
from tests.walks.calls import CALLS, WITHOUT_SCOPE, api_calls
from tests.walks.routes import writes
from tests.workstations import Station

HOLDERS = {
    "runtime": {*RUNTIME_SCOPES, "trial.start"},
    "pipeline": {*MANAGER_SCOPES, "trial.start"},
    **{role: {s for s, least in PERSONAL_SCOPES.items() if role.covers(least)} for role in Role},
}


def token_of(world, holder, scopes):
    make = world.person if holder in Role.values else world.service
    return make(holder, *scopes)


def attempt(api, call, method, route, values):
    """The reply, and what it wrote besides a record of the token's use or of the refusal."""
    with writes() as written:
        reply = CALLS[call].send(api, method, route.address(values))
    records = ('UPDATE "accounts_token" SET "last_used_at"',)
    if call.endswith("/manage"):
        records += ('INSERT INTO "accounts_auditevent"', 'INSERT INTO "accounts_outbox"')
    return reply, [sql for sql in written if not sql.startswith(records)]


def test_the_table_has_every_call_and_the_schema_names_its_scope():
    assert {call for call, _, _ in api_calls(None)} == CALLS.keys() | WITHOUT_SCOPE
    for call, method, route in api_calls():
        described = schema()["paths"][route.template][method]["description"]
        assert f"`{CALLS[call].scope}`" in described, call


@pytest.mark.parametrize("holder", HOLDERS)
def test_a_call_needs_its_scopes_and_no_other_will_do(call_values, world, holder):
    token = cache(lambda *scopes: token_of(world, holder, scopes))
    for call, method, route in api_calls():
        needs, held = CALLS[call], HOLDERS[holder]
        if needs.proposer and holder == "runtime":
            continue
        allowed = needs.scopes <= held and not (needs.person and holder == "pipeline")
        if allowed:
            reply, _ = attempt(token(*sorted(needs.scopes)), call, method, route, call_values)
            assert reply.status_code < 300 or reply.status_code == 409, (call, reply.content)
        for lacking in needs.scopes if allowed else [None]:
            api = token(*sorted(held - {lacking}))
            reply, written = attempt(api, call, method, route, call_values)
            if needs.scope == "trial.run" and "trial.start" in held:
                # It may run the trials that it started, and there are none.
                assert reply.status_code == 404 or reply.json() == {"work": None}, call
            else:
                assert reply.status_code in ({403, 404} if needs.proposer else {403}), call
            assert not written, call


@pytest.mark.parametrize("holder", ["runtime", "pipeline", Role.ADMIN])
def test_another_tenants_token_finds_nothing(call_values, other_world, holder):
    api = token_of(other_world, holder, HOLDERS[holder])
    for call, method, route in api_calls():
        reply, written = attempt(api, call, method, route, call_values)
        assert b"x-mark" not in reply.content, call
        assert b"acme.example" not in reply.content or call == "post invitations", call
        if any(name.endswith("id") or name == "number" for name in route.parameters):
            assert (reply.status_code in {403, 404}, written) == (True, []), call


def test_an_admins_workstation_has_its_two_scopes_and_none_of_their_role(call_values, world):
    station = Station(world, Role.ADMIN)
    for call, method, route in api_calls():
        if CALLS[call].scope not in {"session.write", "skill.propose"}:
            reply, written = attempt(station, call, method, route, call_values)
            assert reply.status_code in ({403, 404} if CALLS[call].proposer else {403}), call
            assert not written, call


@pytest.mark.parametrize("holder", ["runtime", "pipeline", Role.ADMIN])
def test_only_a_workstation_makes_a_workstations_calls(world, holder):
    api = token_of(world, holder, HOLDERS[holder])
    replies = [api.get("/workstation"), api.delete("/workstation")]
    replies.append(api.put("/sync/held", {"skills": []}))
    replies.append(api.put("/sync/other-skills", {"digest": "d", "skills": []}))
    assert [reply.status_code for reply in replies] == [403] * 4
