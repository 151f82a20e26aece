"""The coding preset, through each door."""

from dataclasses import replace

from accounts.models import Role
from skills.agents.catalog import PRESETS
from skills.agents.versions import find_agent
from tests.commands.conftest import command  # noqa: F401
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.world import ok, refused

CODING = PRESETS["coding"]


def budgets_of(world, name):
    return find_agent(world.tenant, name).version.budgets


def test_the_command_and_the_api_let_a_given_budget_win(world, command):  # noqa: F811
    command("agent", "set", "--tenant", "acme", "one", "--preset", "coding", "--load-skills", "3")
    api = world.person(Role.ADMIN, "agent.write")
    ok(api.put("/agents/two", {"skills": [], "preset": "coding", "load_skills": 3}))
    refused(api.put("/agents/two", {"skills": [], "preset": "codign"}), 400, "invalid_request")

    assert budgets_of(world, "one") == budgets_of(world, "two") == replace(CODING, load_skills=3)


def test_the_editor_fills_it_in_and_saves_nothing_yet(world):
    before = budgets_of(world, "support")
    form = Form(signed_in(world.members[Role.ADMIN].user), "/t/acme/agents/support/edit", "editor")

    page = form.send(preset="coding", model_policy="default", policy_profile="default")

    assert page.context["form"].spec([], ()).budgets == CODING
    assert budgets_of(world, "support") == before
