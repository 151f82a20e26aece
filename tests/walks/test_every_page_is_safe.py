from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import resolve

from accounts.models import Role
from tests.console.conftest import signed_in
from tests.walks.furnishing import MARKUP
from tests.walks.pages import crawl, elements_in
from tests.walks.routes import console_routes, tenant_routes, writes

POLICY = {
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
}
ODD_VALUES = [MARKUP, "9" * 5000, "-1", "²", "0001-01-01", "\x00"]


def faults(response):
    if set(response["Content-Security-Policy"].split("; ")) != POLICY:
        yield "another content security policy"
    if response["X-Frame-Options"] != "DENY":
        yield "can be framed"
    for tag, attributes in elements_in(response):
        if "x-mark" in {tag, *attributes}:
            yield f"markup was not escaped, in <{tag}>"
        inline = [
            name for name in attributes if name == "style" or name.startswith(("on", "hx-on"))
        ]
        if inline or tag == "style" or (tag == "script" and "src" not in attributes):
            yield f"inline script or style, in <{tag}>"
        if (attributes.get("href") or "").startswith("javascript:"):
            yield "a link that runs script"
        if not attributes.get("src", "/static/").startswith(("/static/", "data:image/")):
            yield f"loads {attributes['src']}"


def field_names(response):
    controls = {"input", "select", "textarea", "button"}
    return {
        each["name"] for tag, each in elements_in(response) if tag in controls and "name" in each
    }


def first_buttons(address, response):
    """For each form that posts, its route and whether Enter is kept from its deciding buttons."""
    form = None
    for tag, attributes in elements_in(response) if address.startswith("/t/") else []:
        if tag == "form":
            form = attributes if attributes.get("method") == "post" else None
        elif tag == "button" and form and attributes.get("type") != "button":
            if not {"data-harmless", "hx-post"} & set(attributes):
                route = resolve(urlsplit(form.get("action") or address).path).url_name
                yield route, attributes.get("class") == "guard" and "disabled" in attributes
            form = None


@pytest.mark.slow
@pytest.mark.parametrize("role", [Role.VIEWER, Role.ADMIN])
def test_no_page_writes_or_runs_markup_and_enter_decides_nothing(values, world, role):
    client = signed_in(world.members[role].user)
    found, marked, buttons = [], set(), []
    with writes() as written:
        for address, response in crawl(client, values):
            found += [(address, fault) for fault in [*faults(response), *written]]
            written.clear()
            buttons += first_buttons(address, response)
            if role == Role.ADMIN and response.status_code >= 400:
                found.append((address, response.status_code))
            if not response.streaming and b"&lt;x-mark&gt;" in response.content:
                marked.add(response.resolver_match.url_name)
    assert found == []
    assert marked >= {"inbox", "proposal", "skills", "revision", "agent", "session", "review"}
    if role == Role.ADMIN:
        assert sum(guarded for _, guarded in buttons) > 30
        assert {route for route, guarded in buttons if not guarded} == {"account_logout", "import"}


@pytest.mark.parametrize("place", ["<p>{}", '<a title="{}">', "<a title='{}'>", "<textarea>{}"])
def test_the_walk_would_notice_markup_that_is_not_escaped(client, place):
    response = client.get("/nowhere")
    response.content = place.format(MARKUP)
    assert any("not escaped" in fault for fault in faults(response))


def test_error_pages_carry_the_policy_too(as_viewer):
    for address, status in [("/nowhere", 404), ("/t/acme/members/invite", 403), ("/?a=%00", 400)]:
        response = as_viewer.get(address)
        assert (response.status_code, list(faults(response))) == (status, [])


def test_every_change_needs_the_csrf_token(values, world):
    assert {method for route in console_routes() for method in route.rule.methods} == {
        "GET",
        "POST",
    }
    client = signed_in(world.members[Role.ADMIN].user, enforce_csrf_checks=True)
    for route in console_routes("POST"):
        assert "This form has expired" in client.post(route.address(values)).text, route.pattern


@pytest.mark.slow
@pytest.mark.database
def test_odd_values_in_any_field_or_filter_give_no_server_error(values, as_admin):
    as_admin.raise_request_exception = False
    pages = {route: as_admin.get(route.address(values)) for route in tenant_routes("GET")}
    every_name = set().union(*map(field_names, pages.values()))
    found = []
    for route in tenant_routes():
        names = field_names(pages[route]) if route in pages else every_name
        for value in ODD_VALUES:
            for method in route.rule.methods:
                extra = ["after", "page", "file", "from", "days"] if method == "GET" else []
                send = getattr(as_admin, method.lower())
                with writes():
                    response = send(route.address(values), dict.fromkeys([*names, *extra], value))
                if response.status_code >= 500 or any(faults(response)):
                    found.append((method, route.pattern, value[:10], response.status_code))
    assert found == []


def test_every_page_of_an_empty_tenant_opens(other_world, as_stranger):
    for route in tenant_routes("GET"):
        if route.parameters == ["tenant"]:
            response = as_stranger.get(route.address({"tenant": ["globex"]}), follow=True)
            assert response.status_code == 200, route.pattern


def test_a_form_posted_after_signing_out_returns_to_its_page(db):
    page = "http://testserver/t/acme/members"
    response = Client().post("/t/acme/members/1/remove", headers={"Referer": page})
    assert response.url == "/account/sign-in?next=http%3A//testserver/t/acme/members"
