"""Teams and owners, and each indirect way to another team's things."""

import io

import pytest
from django.db import connection
from django.test.client import MULTIPART_CONTENT
from django.test.utils import CaptureQueriesContext

from accounts.actors import Actor
from accounts.models import Role
from accounts.permissions import Action, may, reach, who_may
from accounts.teams import set_team
from accounts.tokens import create_personal_token, create_service_token, tokens_of
from actions import withdraw
from actions.importing import copy_as_operator_skill
from actions.owners import give
from actions.revoke import revoke_token
from approvals.proposals.authority import decidable
from core.refusals import Refusal
from outcomes.cases.editing import add_case
from skills.package.evals import read_case
from tests.console.conftest import signed_in
from tests.outcomes.trials.bench import cases
from tests.workstations import Station
from tests.world import Api, ok, refused, skill_md

SCOPES = ("library.read", "skill.install", "agent.write", "trial.start")


class Side:
    """A team with a skill, an agent that runs it, one viewer, and each kind of token."""

    def __init__(self, world, name, skill, agent):
        world.add_skill(skill)
        world.enable(skill, agent=agent)
        self.team, self.member = world.team(name, skills=[skill], agents=[agent])
        self.actor = actor = Actor.member(self.member)
        own = (*SCOPES, "approval.read", "approval.resolve", "skill.propose")
        self.person = Api(create_personal_token(actor=actor, member=self.member, scopes=own)[1])
        self.pipeline = self.service(f"{name}-ci", *SCOPES)
        self.runtime = self.service(f"{name}-bot", "session.write", "skill.write")

    def service(self, name, *scopes):
        made = create_service_token(actor=self.actor, service=name, scopes=scopes, team=self.team)
        return Api(made[1])


@pytest.fixture
def payments(world):
    return Side(world, "payments", "refunds", "till")


@pytest.fixture
def search(world):
    return Side(world, "search", "ranking", "finder")


def upload(api, name, body="Another text altogether.", **form):
    file = io.BytesIO(skill_md(name, body).encode())
    file.name = "SKILL.md"
    [result] = ok(api.post("/skills", {"file": file, **form}, content_type=MULTIPART_CONTENT))
    return result


def change(api, name="refunds", revision=1):
    return ok(api.change(name, revision, {"SKILL.md": skill_md(name, "Ask first.")}), 202)


def owner_of(world, name):
    return ok(world.person(Role.VIEWER, "library.read").get(f"/skills/{name}"))["owner"]


def references(world, agent):
    return world.tenant.agents.get(name=agent).version.references()


def code_of(function, **arguments):
    with pytest.raises(Refusal) as caught:
        function(**arguments)
    return caught.value.code


def test_anyone_proposes_and_only_the_owner_decides(world, payments, search):
    approval = change(search.person)
    assert approval["owner"] == "payments"
    for outsider in (search.person, world.approver):
        assert "payments" in refused(outsider.decide(approval), 403, "not_owner")["detail"]
    assert ok(payments.person.decide(approval))["revision"] == 2


def test_what_has_no_owner_is_governed_by_roles(world, payments):
    approval = ok(world.runtime.open().create("lesson"), 202)
    refused(payments.person.decide(approval), 403, "role_missing")
    ok(world.approver.decide(approval))
    refused(payments.person.put("/agents/new", {"skills": []}), 403, "role_missing")
    refused(payments.pipeline.put("/agents/support", {"skills": []}), 403, "not_owner")
    assert "No team owns" in upload(payments.person, "brand-new")["error"]


def test_the_filters_agree_with_the_function_and_make_no_query(
    world, payments, search, django_assert_num_queries
):
    change(search.person), change(search.person, "ranking"), world.propose("lesson")
    proposals = list(world.tenant.proposals.all())
    members = {member: Actor.member(member) for member in world.tenant.memberships.all()}
    actors = [*members.values(), payments.pipeline.actor, payments.person.actor, world.owner]
    for action in (Action.DECIDE, Action.PUBLISH, Action.READ_LIBRARY, Action.SET_SWITCHES):
        for actor in actors:
            with django_assert_num_queries(0):
                within = reach(actor, action)
            allowed = {each for each in proposals if may(actor, action, each)}
            assert set(world.tenant.proposals.filter(within)) == allowed
        for each in proposals:
            allowed = {member for member, actor in members.items() if may(actor, action, each)}
            assert set(world.tenant.memberships.filter(who_may(action, each))) == allowed
    assert [each.name for each in decidable(payments.actor)] == ["refunds"]


def test_what_an_agent_writes_and_a_service_creates_is_its_teams(world, payments):
    approval = ok(payments.runtime.open("till").create("lesson"), 202)
    ok(payments.person.decide(approval))
    assert upload(payments.pipeline, "fees")["status"] == "created"
    assert [owner_of(world, name) for name in ("lesson", "fees")] == ["payments"] * 2
    assert ok(payments.pipeline.put("/agents/new", {"skills": ["lesson"]}))["owner"] == "payments"
    listed = ok(world.person(Role.VIEWER, "library.read").get("/skills?team=payments"))["results"]
    assert [each["name"] for each in listed] == ["fees", "lesson", "refunds"]


def test_second_person_applies_within_a_team(world, payments):
    world.switch(second_person=True)
    approval = ok(
        payments.person.get(f"/approvals/{upload(payments.pipeline, 'fees')['approval']}")
    )
    refused(payments.person.decide(approval), 403, "second_person")
    set_team(actor=world.admin, name="payments", members=["viewer@acme.example"])
    ok(world.person(Role.VIEWER, "approval.resolve").decide(approval))
    assert owner_of(world, "fees") == "payments"


def test_an_agent_takes_along_what_it_wrote_and_what_waits(world, payments):
    world.add_agent_skill("lesson")
    waiting = [world.propose("lesson", "Ask first."), world.propose("second")]
    given = give(actor=world.admin, team=payments.team, agents=["support"])
    assert (given.skills, given.agents) == (["lesson"], ["support"])
    assert set(decidable(payments.actor)) == set(waiting)
    [event] = world.events("agent.owner_changed")[1:]
    assert (event.subject, event.data) == ("support", {"team": "payments", "was": None})


def test_an_import_of_the_same_name_is_refused_even_by_force(world, payments, search):
    for api in (search.pipeline, search.person):
        result = upload(api, "refunds", force=True)
        assert (result["status"], world.revision("refunds").number) == ("refused", 1)
    assert upload(payments.person, "refunds", force=True)["status"] == "updated"


def test_a_copy_is_the_owners_to_make_and_stays_theirs(world, payments, search):
    copying = {"revision": world.revision("refunds"), "name": "mine"}
    assert code_of(copy_as_operator_skill, actor=search.actor, **copying) == "not_owner"
    assert copy_as_operator_skill(actor=payments.actor, **copying).skill.owner == payments.team


def test_quarantining_equal_content_stops_only_the_teams_own(world, payments, search):
    upload(search.pipeline, "look-alike", world.revision("refunds").body)
    ok(search.person.post("/skills/look-alike/revisions/1/quarantine", {"reason": "Bad."}))
    ok(payments.runtime.open("till").load("refunds"))


def test_a_withdrawal_changes_other_teams_agents_but_a_release_does_not(world, payments, search):
    ok(search.person.put("/agents/finder", {"skills": ["refunds", "ranking"]}))
    path = "/skills/refunds/revisions/1"
    stopped = ok(payments.person.post(f"{path}/quarantine", {"reason": "Bad.", "take_off": True}))
    assert stopped["agents"] == ["finder", "till"]
    released = ok(payments.person.post(f"{path}/release", {"put_back": True}))
    assert (released["agents"], len(released["refusals"])) == (["till"], 1)
    ok(search.person.put("/agents/finder", {"skills": ["refunds"]}))
    withdraw.retire(actor=payments.actor, name="refunds")
    assert references(world, "finder") == []


def test_a_canary_starts_only_on_the_teams_own_agents(world, payments, search):
    ok(search.person.put("/agents/finder", {"skills": ["refunds"]}))
    ok(payments.person.decide(change(search.person), canary_percent=10))
    canaries = world.tenant.skills.get(name="refunds").canaries
    assert [each.agent.name for each in canaries.all()] == ["till"]
    body = {"agent": "finder", "candidate": "refunds@1", "percent": 10}
    refused(payments.person.post("/canaries", body), 403, "not_owner")


def test_a_team_enables_peoples_live_skills_and_its_own_agents(world, payments, search):
    ok(search.person.decide(ok(search.runtime.open("finder").create("hunch"), 202)))
    ok(search.person.put("/agents/finder", {"skills": ["hunch"]}))
    world.add_skill("ranking", "Newer.")
    world.archive("ranking@1")
    for body in ({"skills": ["hunch"]}, {"include": ["finder"]}, {"skills": ["ranking@1"]}):
        refused(payments.person.put("/agents/till", body), 403, "not_owner")
    refused(payments.pipeline.put("/agents/till", {"model_policy": "big"}), 403, "role_missing")
    world.enable("hunch", agent="till")  # What an admin enabled does not hold the team up.
    ok(payments.person.put("/agents/till", {"skills": ["hunch", "ranking"]}))


def test_an_include_pushes_no_agents_skill_onto_another_team(world, payments, search):
    ok(payments.person.put("/agents/till", {"include": ["finder"]}))
    ok(search.person.decide(ok(search.runtime.open("finder").create("hunch"), 202)))
    ok(search.person.put("/agents/finder", {"skills": ["ranking", "hunch"]}))
    assert references(world, "till") == ["refunds", "ranking"]


def test_no_outsider_adds_a_case_that_would_judge_a_teams_proposal(world, payments, search):
    ok(payments.runtime.open("till").create("lesson"), 202)
    ok(payments.runtime.open("till").create("finder"), 202)
    case = read_case(cases(1)[0])
    for name in ("refunds", "lesson"):
        for actor in (search.actor, world.operator):
            assert code_of(add_case, actor=actor, name=name, case=case) == "not_owner"
        add_case(actor=payments.actor, name=name, case=case)
    # An agent's own cases are the gate's evidence, even where a team's skill has the name.
    for name in ("till", "finder"):
        assert code_of(add_case, actor=payments.actor, name=name, case=case) == "role_missing"


def test_a_team_gives_a_viewer_no_workstations_transcript(world, payments):
    station = Station(world, Role.OPERATOR)
    station.sync("till")
    session = station.converse("refunds@1", agent="till")
    ok(station.put(f"/sessions/{session.id}/runs/1", {"status": "failed", "tool_calls": 0}))
    run = world.tenant.sessions.get(pk=session.id).runs.get()
    kept = add_case(actor=world.admin, name="refunds", case=read_case(cases(1)[0]), run=run)
    browser = signed_in(payments.member.user)
    for page in (f"runs/{run.pk}/keep", f"cases/{kept.id}", f"sessions/{session.id}/erase"):
        assert browser.get(f"/t/acme/{page}").status_code == 403, page
    assert ok(payments.person.get("/skills/refunds/cases"))["results"] == []
    body = {"agent": "till", "runner": "external"}
    trial = ok(payments.person.post("/skills/refunds/trials", body), 202)
    assert "Use a token that no team owns." in browser.get(f"/t/acme/trials/{trial['id']}").text
    for runner in (payments.person, payments.service("payments-runner", "trial.run")):
        assert ok(runner.post("/trials/work", {})) == {"work": None}
    assert ok(world.service("runner", "trial.run").post("/trials/work", {}))["work"]


def test_a_team_takes_no_name_that_holds_anothers_cases(world, payments, search):
    refused(search.pipeline.put("/agents/refunds", {"skills": []}), 409, "name_taken")
    assert "would share its cases" in upload(search.pipeline, "till")["error"]
    assert not world.tenant.skills.filter(name="till").exists()
    ok(search.pipeline.put("/agents/ranking", {"skills": []}))
    assert upload(search.pipeline, "finder")["status"] == "created"


def test_a_proposal_is_tried_on_its_own_teams_agent(world, payments, search):
    ok(search.person.put("/agents/finder", {"skills": ["refunds"]}))
    add_case(actor=payments.actor, name="refunds", case=read_case(cases(1)[0]))
    path = f"/approvals/{change(search.person)['id']}/trials"
    ok(payments.person.post(path, {"runner": "external"}), 202)
    assert ok(search.service("search-runner", "trial.run").post("/trials/work", {}))["work"] is None
    assert ok(payments.service("payments-runner", "trial.run").post("/trials/work", {}))["work"]


def test_members_make_and_revoke_only_their_own_services_tokens(world, payments, search):
    def attempt(service, scope="library.read", **options):
        made = {"actor": search.actor, "service": service, "scopes": [scope], **options}
        return code_of(create_service_token, **made)

    assert attempt("payments-ci") == attempt("payments-ci", team=search.team) == "not_owner"
    assert attempt("new", team=payments.team) == "not_owner"
    assert attempt("new") == attempt("runtime", team=search.team) == "role_missing"
    assert (
        attempt("search-ci", "tenant.admin")
        == attempt("search-ci", "audit.read")
        == "invalid_request"
    )
    assert not world.tenant.services.filter(name="new").exists()
    assert {str(token.service) for token in tokens_of(search.actor)} == {
        "None",
        "search-ci",
        "search-bot",
    }
    theirs = world.tenant.tokens.get(service__name="payments-ci")
    assert code_of(revoke_token, actor=search.actor, token=theirs) == "not_owner"
    revoke_token(actor=payments.actor, token=theirs)
    wide = {"actor": search.actor, "member": search.member, "scopes": ["tenant.admin"]}
    assert code_of(create_personal_token, **wide) == "role_missing"


def test_leaving_counts_from_the_next_request_and_stops_one_under_way(world, payments):
    approval = change(payments.person)
    set_team(actor=world.admin, name="payments", members=[])
    refused(payments.person.decide(approval), 403, "not_owner")
    revision = world.revision("refunds")
    assert code_of(withdraw.archive, actor=payments.actor, revision=revision) == "not_owner"
    assert world.revision("refunds").number == 1
    assert world.events("team.member_removed")[0].data == {"member": "payments@acme.example"}


def test_a_teams_runtime_opens_in_as_few_queries_and_only_while_it_owns_the_agent(
    transactional_db, world, payments, search
):
    def queries(api):
        api.open("till").load("refunds")
        with CaptureQueriesContext(connection) as made:
            ok(api.open("till").load("refunds"))
        return len(made)

    assert queries(payments.runtime) == queries(world.runtime)
    session = payments.runtime.open("till", external_id="chat")
    give(actor=world.admin, team=search.team, agents=["till"])
    for body in ({"agent": "till"}, {"agent": "till", "external_id": "chat"}):
        refused(payments.runtime.post("/sessions", body), 403, "not_owner")
    refused(session.load("refunds"), 404, "not_found")


def test_the_admin_api_makes_fills_and_removes_a_team(world):
    admin = world.person(Role.ADMIN, "tenant.admin")
    world.add_skill("refunds")
    ok(admin.put("/teams/payments", {"members": ["viewer@acme.example"], "group": "Payments"}))
    refused(
        admin.put("/owners", {"team": "payments", "skills": ["refunds", "x"]}), 404, "not_found"
    )
    refused(admin.put("/owners", {"skills": ["refunds"]}), 400, "invalid_request")
    assert ok(admin.put("/owners", {"team": "payments", "skills": ["refunds"]}))["skills"] == [
        "refunds"
    ]
    team = ok(admin.put("/teams/payments", {}))
    assert (team["members"], team["group"], team["skills"]) == (
        ["viewer@acme.example"],
        "Payments",
        ["refunds"],
    )
    refused(admin.delete("/teams/payments"), 409, "team_in_use")
    ok(admin.put("/owners", {"team": None, "skills": ["refunds"]}))
    assert admin.delete("/teams/payments").status_code == 204
    assert ok(admin.get("/teams"))["results"] == []


def test_a_teams_token_is_told_no_hash_of_anothers_skill(world, payments, search):
    world.add_skill("fees")
    give(actor=world.admin, team=payments.team, skills=["fees"])
    known = ok(payments.pipeline.get("/agents/till/folders"))
    assert known["others"] == [world.revision("fees").content_sha256]
