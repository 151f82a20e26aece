import pytest

from accounts.models import Role
from tests.console.conftest import signed_in
from tests.walks.routes import all_routes, console_routes, tenant_routes, writes

# These answer anyone, and hold nothing of any tenant.
OPEN = {"api/v1/openapi.json", "^/*api/"}
PUBLIC_PAGES = {
    "account/sign-in",
    "account/sign-in/code",
    "account/sign-out",
    "account/inactive",
    "account/cancelled",
    "account/join/<slug:secret>",
    "account/password/forgotten",
    "account/password/reset/<uuid:user_id>/<slug:secret>",
    "account/<slug:provider_id>/start",
    "account/<slug:provider_id>/callback",
}
FORM = {"data": "role=viewer", "content_type": "application/x-www-form-urlencoded"}


def answers(client, routes, values, role=None):
    """Each route's reply to each method that it takes. Only a POST that `role` may make writes."""
    for route in routes:
        for method in route.rule.methods:
            with writes() as written:
                response = client.generic(method, route.address(values), **FORM)
            allowed = method == "POST" and role and role.covers(route.rule.who.role)
            assert allowed or not written, (method, route.pattern)
            yield route, response


def api_answers(client, values):
    for route in all_routes():
        if route.takes_tokens:
            for method in ("get", "post", "put", "patch", "delete"):
                if hasattr(route.view.cls, method):
                    yield f"{method} {route.pattern}", client.generic(method, route.address(values))


def test_every_address_states_its_rule():
    unstated = {route.pattern for route in all_routes() if not (route.rule or route.takes_tokens)}
    assert unstated == OPEN
    assert {r.pattern for r in console_routes() if r.rule.who == "anyone"} == PUBLIC_PAGES
    assert all(route.rule.who.role in Role.values for route in tenant_routes())


def test_an_outsider_is_sent_to_sign_in(values, client):
    private = [route for route in console_routes() if route.pattern not in PUBLIC_PAGES]
    for route, response in answers(client, private, values):
        assert response.get("Location", "").startswith("/account/sign-in?"), route.pattern


def test_the_api_takes_tokens_and_no_cookie(call_values, client, as_admin):
    for browser in (client, as_admin):
        statuses = {
            call: response.status_code for call, response in api_answers(browser, call_values)
        }
        signing_in = [statuses.pop(f"post api/v1/{path}") for path in ("logins", "logins/token")]
        assert signing_in == [400, 400]
        assert "post mcp" in statuses
        assert statuses == dict.fromkeys(statuses, 401)


@pytest.mark.parametrize("role", [Role.VIEWER, Role.OPERATOR])
def test_a_member_opens_what_their_role_allows_and_no_more(values, world, role):
    client = signed_in(world.members[role].user)
    for route, response in answers(client, tenant_routes(), values, role):
        if not role.covers(route.rule.who.role):
            assert response.status_code == 403, route.pattern
        elif response.request["REQUEST_METHOD"] == "GET":
            # The token is a service's, and so hidden from all but admins.
            expected = {404} if "token_id" in route.parameters else {200, 302}
            assert response.status_code in expected, route.pattern


def test_another_tenants_admin_finds_nothing(values, as_stranger):
    for route, response in answers(as_stranger, tenant_routes(), values):
        assert response.status_code == 404, route.pattern

    of_things = [route for route in tenant_routes() if len(route.parameters) > 1]
    for route, response in answers(as_stranger, of_things, values | {"tenant": ["globex"]}):
        assert response.status_code == 404, route.pattern
