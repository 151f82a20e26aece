from io import StringIO

from django.core.management import call_command
from django.test import Client

from accounts.models import Role
from accounts.tenants import Switch
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.world import ok, refused


def switched_on(world):
    """As a request with a token sees them."""
    return [switch.key for switch in Switch if switch.is_on(world.runtime.actor.tenant)]


def tenant_set(*flags):
    call_command("tenant", "set", "acme", *flags, stdout=(out := StringIO()))
    return dict(line.split() for line in out.getvalue().splitlines())


def test_switches_start_off_and_each_change_is_audited_once(world, other_world):
    assert switched_on(world) == []

    tenant_set("--second-person", "--suggestions")
    listed = tenant_set("--second-person", "--no-suggestions")

    assert (listed["second-person"], listed["suggestions"]) == ("on", "off")
    assert (switched_on(world), switched_on(other_world)) == (["second_person"], [])
    events = world.events("switch.on") + world.events("switch.off")
    assert [event.subject for event in events] == ["second_person", "suggestions", "suggestions"]


def test_an_admin_turns_second_person_on_and_only_the_owner_turns_it_off(world):
    client = Client()
    client.force_login(world.members[Role.ADMIN].user)

    def press(switch, to):
        return client.post("/t/acme/settings", {"switch": switch, "to": to}, follow=True)

    assert "You are the only admin" in press("SECOND_PERSON", "on").text
    assert "--no-second-person" in press("SECOND_PERSON", "off").text
    press("SUGGESTIONS", "on")
    assert switched_on(world) == ["second_person", "suggestions"]
    press("SUGGESTIONS", "off")
    tenant_set("--no-second-person")
    assert switched_on(world) == []


def test_one_skill_takes_suggestions_from_its_page_or_by_api(world):
    world.add_skill("refunds")
    world.add_agent_skill("returns")
    browser = signed_in(world.members[Role.ADMIN].user)
    admin = world.person(Role.ADMIN, "tenant.admin", "library.read")

    page = Form(browser, "/t/acme/skills/refunds", "suggestions").send()

    assert "Turn suggestions off" in page.text
    assert "refunds</a> alone" in browser.get("/t/acme/settings").text
    assert ok(admin.get("/skills/refunds/suggestions")) == {"on": True}
    for _ in range(2):
        ok(admin.put("/skills/refunds/suggestions", {"on": False}))
    refused(admin.put("/skills/returns/suggestions", {"on": True}), 400, "invalid_request")
    assert [len(world.events(f"suggestions.{to}")) for to in ("on", "off")] == [1, 1]
