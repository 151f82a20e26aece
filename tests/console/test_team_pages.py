from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import Role
from accounts.teams import set_team
from actions.apply.planning import plan_apply
from actions.apply.writing import carry_out
from actions.owners import give
from approvals.repositories.trees import Tree, read_remote
from outcomes.usage.attention import IDLE_DAYS
from skillsplatform.tasks import count_outcomes
from tests.console.admin_pages import queries_for, text_of
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.outcomes.uses import use
from tests.world import ok, skill_md


def team_with_a_proposal(world, name):
    """Its member's browser, and the address of a proposal for the team's one skill."""
    skill, agent = f"{name}-skill", f"{name}-bot"
    world.add_skill(skill)
    world.enable(skill, agent=agent)
    _, member = world.team(name, skills=[skill], agents=[agent])
    proposer = world.person(Role.VIEWER, "skill.propose")
    made = ok(proposer.change(skill, 1, {"SKILL.md": skill_md(skill, "Ask first.")}), 202)
    return signed_in(member.user), f"/t/acme/proposals/{made['id']}"


@pytest.fixture
def payments(world):
    return team_with_a_proposal(world, "payments")


@pytest.fixture
def search(world):
    return team_with_a_proposal(world, "search")


def test_a_tenant_without_teams_has_only_an_admins_way_to_the_first(world, as_admin, as_viewer):
    world.add_skill("refunds")
    world.propose("lesson")
    for page in ("inbox", "skills", "agents", "members"):
        assert "team" not in as_viewer.get(f"/t/acme/{page}").text.lower(), page
    assert "lesson" in as_viewer.get("/t/acme/inbox").text
    assert "/t/acme/new-team" in as_admin.get("/t/acme/members").text


def test_the_inbox_opens_on_what_i_can_decide(world, payments, search):
    (client, ours), (_, theirs) = payments, search
    mine = client.get("/t/acme/inbox").text
    assert ours in mine
    assert theirs not in mine
    assert '<span class="count push">1<' in mine
    assert theirs in client.get("/t/acme/inbox?all=on").text
    assert ours not in client.get("/t/acme/inbox?all=on&team=search").text

    world.enable("search-skill", agent="payments-bot")
    page = text_of(client.get(theirs))
    assert "Ask search@acme.example, admin@acme.example." in page
    assert "(team payments)" in page
    assert "(team search)" not in page
    assert "admin@acme.example" not in client.get(ours).text.split('aria-label="Decision"')[1]


def test_an_admin_sees_what_waits_on_a_team_with_nobody_left(world, payments, search, as_admin):
    assert "nobody left" not in as_admin.get("/t/acme/inbox").text
    set_team(actor=world.admin, name="search", members=[])
    page = as_admin.get("/t/acme/inbox").text
    assert "search</a> (1 waiting)" in page
    assert "payments</a> (1 waiting)" not in page
    assert "Nobody is left" in as_admin.get("/t/acme/teams/search").text


def test_lists_filter_by_owner_in_a_fixed_number_of_queries(world, payments, as_admin):
    pages = ["inbox", "inbox?all=on", "skills", "agents", "teams", "teams/payments"]
    visits = [(client, f"/t/acme/{page}") for client in (payments[0], as_admin) for page in pages]
    few = [queries_for(*visit) for visit in visits]
    for name in ("search", "billing"):
        team_with_a_proposal(world, name)
    assert [queries_for(*visit) for visit in visits] == few

    for page in ("skills", "agents"):
        found = as_admin.get(f"/t/acme/{page}?team=search").text
        assert "/t/acme/teams/search" in found
        assert "payments-bot" not in found
    unowned = as_admin.get("/t/acme/agents?team=(none)").text
    assert "/agents/support" in unowned
    assert "search-bot" not in unowned


def test_an_admin_makes_and_changes_a_team_without_undoing_another_tab(world, as_admin):
    new = Form(as_admin, "/t/acme/new-team")
    slip = new.send(name="payments", members="viewer@acme.example\nnobody@acme.example").text
    assert "nobody@acme.example is not a member" in slip
    assert not world.tenant.teams.exists()
    new.send(name="payments", members="Viewer@acme.example")
    assert "already a team" in new.send(name="payments").text

    stale = Form(as_admin, "/t/acme/teams/payments/edit")
    both = ["viewer@acme.example", "operator@acme.example"]
    set_team(actor=world.admin, name="payments", members=both, group="pay")
    stale.send(members="admin@acme.example", group="")
    team = world.tenant.teams.get()
    assert (team.group, {m.role for m in team.members.all()}) == ("pay", {"admin", "operator"})

    Form(as_admin, "/t/acme/teams/payments/edit", "remove").send()
    assert not world.tenant.teams.exists()


def test_an_admin_gives_what_a_search_finds_and_takes_it_back(world, search, as_admin):
    team, _ = world.team("payments")
    world.add_skill("card-skill")
    form = Form(as_admin, "/t/acme/teams/payments/things?q=skill")
    assert form.page.context["form"]["skills"].initial == ["card-skill"]
    assert "search-skill (of search)" in form.page.text
    assert "Choose at least one" in form.send().text
    given = form.send(skills=["card-skill", "search-skill"], agents=["support"])
    assert "Gave 2 skills, 1 agent and 0 repositories to payments." in given.text

    Form(as_admin, "/t/acme/teams/payments/things?back=on").send(skills=["search-skill"])
    assert [skill.name for skill in team.skills.all()] == ["card-skill"]


def test_a_member_makes_the_teams_tokens_and_others_do_not_see_them(world, payments, search):
    client = payments[0]
    Form(client, "/t/acme/tokens/service").send(service="ci", team="payments", scopes="agent.write")
    Form(client, "/t/acme/tokens/personal").send(scopes="skill.install")
    assert world.tenant.tokens.get(user__email="payments@acme.example").scopes == ["skill.install"]
    hint = world.tenant.tokens.get(service__team__name="payments").hint
    assert hint in client.get("/t/acme/teams/payments").text
    assert hint not in search[0].get("/t/acme/teams/payments").text


def test_one_press_revokes_a_token_whose_maker_left(world, payments):
    client, page = payments[0], "/t/acme/teams/payments"
    Form(client, "/t/acme/tokens/service").send(service="ci", team="payments", scopes="agent.write")
    assert "Revoke now" not in client.get(page).text
    set_team(actor=world.admin, name="payments", members=["viewer@acme.example"])
    stayer = signed_in(world.members[Role.VIEWER].user)
    assert Form(stayer, page, "revoke").send().redirect_chain == [(page, 302)]
    assert world.tenant.tokens.get(service__name="ci").revoked_at


def test_what_needs_attention_links_to_what_a_team_may_do(world, payments, search, monkeypatch):
    world.add_skill("spare")
    world.add_agent_skill("lesson")
    later = timezone.now() + timedelta(days=IDLE_DAYS + 1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    ours, theirs = (
        signed_in(team.members.get().user) for team in world.tenant.teams.order_by("name")
    )
    team = world.tenant.teams.get(name="payments")
    give(actor=world.admin, team=team, skills=["spare", "lesson"])
    for page, view, name in [
        ("overview", "skill_enable", "lesson"),
        ("tidying", "skill_retire", "spare"),
        ("tidying", "agent_edit", "payments-bot"),
    ]:
        address, link = reverse(page, args=["acme"]), reverse(view, args=["acme", name])
        assert link in ours.get(address).text
        assert link not in theirs.get(address).text


def test_a_teams_page_shows_how_its_own_skills_are_doing(world, payments, search, as_viewer):
    world.enable("payments-skill", "search-skill")
    use(world, "payments-skill", completed=2, failed=1)
    count_outcomes()
    page = as_viewer.get("/t/acme/teams/payments").text
    assert "2 of 3, too few for a rate" in page
    assert "search-skill" not in page


def test_a_repository_is_given_with_its_skills(world, as_admin):
    team, _ = world.team("payments")
    skills = {"refunds": world.add_skill("refunds").content_sha256}
    tree = Tree(remote=read_remote("https://git.example/pay"), commit="1" * 40, skills=skills)
    carry_out(actor=world.admin, plan=plan_apply(actor=world.admin, tree=tree))
    form = Form(as_admin, "/t/acme/teams/payments/things?q=git.example")
    page = form.send(repositories=form.page.context["form"]["repositories"].initial)
    assert "git.example/pay" in page.text
    assert team.skills.get().name == "refunds"
