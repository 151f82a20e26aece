"""Every page and call, once one team owns everything: for its member, and for those outside it."""

import pytest

from accounts.models import Role
from accounts.permissions import Action
from accounts.tokens import (
    MANAGER_SCOPES,
    PERSONAL_SCOPES,
    RUNTIME_SCOPES,
    TENANT_SCOPES,
    create_personal_token,
)
from tests.console.conftest import signed_in
from tests.walks.calls import CALLS, api_calls
from tests.walks.routes import tenant_routes, writes
from tests.walks.test_who_may_make_each_call import attempt
from tests.walks.test_who_may_open_each_address import FORM
from tests.world import Api

TEAM_SCOPES = PERSONAL_SCOPES.keys() - set(TENANT_SCOPES)
PIPELINE_SCOPES = {*MANAGER_SCOPES, "trial.start"} - set(TENANT_SCOPES)
# What no team gives its members.
BY_ROLE = {
    Action.SERVE_UNTRUSTED_FILES,
    Action.ADD_EVIDENCE,
    Action.OPEN_GATE,
    Action.MANAGE_MEMBERS,
    Action.MANAGE_TEAMS,
    Action.SET_SWITCHES,
    Action.MANAGE_WEBHOOKS,
}
# These pages are about nothing that a team owns.
UNOWNED = ("/new-agent", "/guide", "/test")
# These open to any team's member. Their forms name the thing, or the upload is someone else's.
OF_ANY_TEAM = ("/import", "/enable", "/keep", "/tokens/")
# These calls are about no one thing, or make a new one, so other tests say what they reach.
LISTS = {
    "get skills",
    "get agents",
    "get canaries",
    "get outcomes",
    "get drift",
    "get drift/agents",
}
NEW = {"post skills", "post apply"}
TENANT_WIDE = {"get evidence", "get activations", "get switches", "get workstations"}


@pytest.fixture
def teams(call_values, world):
    """Payments, which owns all there is, and search. Each comes with its one member, a viewer."""
    tenant = world.tenant
    everything = {
        "repositories": tenant.repositories.values_list("address", flat=True),
        "skills": tenant.skills.values_list("name", flat=True),
        "agents": tenant.agents.values_list("name", flat=True),
    }
    return world.team("payments", **everything), world.team("search")


def personal(world, member):
    scopes = (
        TEAM_SCOPES if member.teams.exists() else TEAM_SCOPES - {"skill.install", "agent.write"}
    )
    return Api(create_personal_token(actor=world.owner, member=member, scopes=scopes)[1])


def acts(values):
    """Each page that needs more than a viewer, with each method that it takes."""
    for route in tenant_routes():
        if route.rule.who.role != Role.VIEWER:
            yield from ((route, method, route.address(values)) for method in route.rule.methods)


def visit(client, method, address):
    with writes() as written:
        return client.generic(method, address, **FORM).status_code, written


def test_a_member_opens_for_its_things_what_an_admin_does(teams, call_values, as_admin):
    client = signed_in(teams[0][1].user)
    for route, method, address in acts(call_values):
        status, written = visit(client, method, address)
        if route.rule.who in BY_ROLE or route.pattern.endswith(UNOWNED):
            assert (status, written) == (403, []), (method, route.pattern)
        elif "upload_id" in route.parameters:
            assert status == 404, route.pattern
        elif route.rule.who != Action.MANAGE_NOTICES:
            assert status == visit(as_admin, method, address)[0] != 403, (method, route.pattern)


@pytest.mark.parametrize("outsider", ["another team's member", "operator"])
def test_an_outsider_opens_no_page_that_acts_on_a_teams_thing(teams, call_values, world, outsider):
    member = world.members[Role.OPERATOR] if outsider == "operator" else teams[1][1]
    client = signed_in(member.user)
    for route, method, address in acts(call_values):
        if route.pattern.endswith("/test") or route.rule.who == Action.MANAGE_NOTICES:
            continue
        status, written = visit(client, method, address)
        assert not written, (method, route.pattern)
        assert status == 403 or any(part in route.pattern for part in OF_ANY_TEAM), route.pattern


def test_a_members_token_does_for_its_things_what_an_admins_does(teams, call_values, world):
    member = personal(world, teams[0][1])
    admin = world.person(Role.ADMIN, *TEAM_SCOPES)
    for call, method, route in api_calls():
        if call not in NEW:
            reply, _ = attempt(member, call, method, route, call_values)
            expected, _ = attempt(admin, call, method, route, call_values)
            assert reply.status_code == expected.status_code, (call, reply.content)


@pytest.mark.parametrize("outsider", ["another team's member", "operator"])
def test_an_outsiders_token_reads_and_proposes_and_no_more(teams, call_values, world, outsider):
    api = personal(world, world.members[Role.OPERATOR] if outsider == "operator" else teams[1][1])
    for call, method, route in api_calls():
        if CALLS[call].scopes <= api.actor.scopes and call not in NEW:
            reply, written = attempt(api, call, method, route, call_values)
            if CALLS[call].scope in {"library.read", "approval.read", "skill.propose"}:
                assert reply.status_code in {200, 409}, (call, reply.content)
            else:
                found = (reply.status_code, reply.json().get("code"), written)
                assert found == (403, "not_owner", []), call


def test_a_teams_pipeline_reaches_its_things_and_no_others(teams, call_values, world):
    ours, theirs = (world.service(t.name, *PIPELINE_SCOPES, team=t) for t, _ in teams)
    for call, method, route in api_calls():
        if CALLS[call].scopes <= PIPELINE_SCOPES and call not in NEW:
            reply, _ = attempt(ours, call, method, route, call_values)
            allowed = reply.status_code < 300 or reply.status_code == 409
            assert allowed == (call not in TENANT_WIDE), (call, reply.content)
            reply, written = attempt(theirs, call, method, route, call_values)
            if call in LISTS:
                assert reply.json()["results"] == [], call
            else:
                found = (reply.status_code, reply.json().get("code"), written)
                assert found == (403, "not_owner", []), call


@pytest.mark.parametrize("ours", [True, False])
def test_a_teams_runtime_reaches_sessions_only_while_it_has_their_agents(
    teams, call_values, world, ours
):
    # As if the service that opened these sessions had always been that team's.
    world.tenant.services.filter(name="runtime").update(team=teams[0 if ours else 1][0])
    api = world.service("runtime", *RUNTIME_SCOPES)
    for call, method, route in api_calls():
        if CALLS[call].scope in RUNTIME_SCOPES:
            reply, written = attempt(api, call, method, route, call_values)
            if ours:
                assert reply.status_code < 300 or reply.status_code == 409, (call, reply.content)
            else:
                assert reply.status_code in {403, 404} or reply.json() == {"work": None}, call
                assert not written, call
