"""Signing a computer in, seeing what it holds, revoking it, and who reads its transcripts."""

from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone

from accounts import workstations as logins
from accounts.members import add_member
from accounts.models import Login, Role, Workstation
from outcomes.cases.editing import add_case
from skills.package.evals import read_case
from skills.sessions.models import Run
from skillsplatform.demo import connections, story
from skillsplatform.demo.story import Demo
from tests.approvals.reviews.reviewer import create_and_go_on
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.model_servers import call, say
from tests.workstations import Station
from tests.world import Api, ok, refused

ANYONE = Api("")


def start(computer=None, name="laptop"):
    return ok(ANYONE.post("/logins", {"name": name, "computer": str(computer or uuid4())}), 201)


def collect(login):
    return ANYONE.post("/logins/token", {"secret": login["secret"]})


def log_in(browser, tenant="acme", **options):
    login = start(**options)
    browser.post("/activate", {"code": login["code"], "tenant": tenant})
    return Api(ok(collect(login))["granted"]["token"])


def test_a_token_is_given_once_and_only_after_a_member_confirms(world, as_viewer):
    login = start()
    typed = login["code"].lower().replace("-", " ")
    assert "Sign in laptop?" in as_viewer.get("/activate", {"code": typed}).text
    Client().post("/activate", {"code": typed, "tenant": "acme"})
    assert ok(collect(login)) == {"granted": None}

    as_viewer.post("/activate", {"code": typed, "tenant": "acme"})

    token = Api(ok(collect(login))["granted"]["token"])
    assert token.actor.scopes == {"session.write", "skill.propose"}
    assert ok(token.get("/workstation"))["owner"] == "viewer@acme.example"
    refused(collect(login), 404, "not_found")


def test_a_code_is_confirmed_by_one_person_for_a_tenant_of_theirs(world, as_viewer, as_stranger):
    login = start()
    as_stranger.post("/activate", {"code": login["code"], "tenant": "acme"})
    as_viewer.post("/activate", {"code": login["code"], "tenant": "acme"})
    as_stranger.post("/activate", {"code": login["code"], "tenant": "globex"})
    assert ok(collect(login))["granted"]["owner"] == "viewer@acme.example"


def test_a_member_of_two_tenants_chooses(world, other_world, as_viewer):
    add_member(actor=other_world.owner, email="viewer@acme.example", role=Role.ADMIN)
    assert "<option>globex" in as_viewer.get("/activate", {"code": start()["code"]}).text
    assert log_in(as_viewer, "globex").actor.tenant == other_world.tenant


@pytest.mark.parametrize("end", ["refused", "expired"])
def test_a_login_that_has_ended_gives_nothing(world, as_viewer, end):
    login = start()
    if end == "refused":
        as_viewer.post("/activate", {"code": login["code"], "tenant": "acme", "refuse": ""})
    else:
        Login.objects.update(expires_at=timezone.now())
    assert "No computer is waiting" in as_viewer.get("/activate", {"code": login["code"]}).text
    refused(collect(login), 404, "not_found")


def test_one_address_has_few_logins_waiting(db, monkeypatch):
    monkeypatch.setattr(logins, "MAX_WAITING", 1)
    start()
    refused(ANYONE.post("/logins", {"name": "a", "computer": str(uuid4())}), 429, "rate_limited")
    Login.objects.update(expires_at=timezone.now())
    start()
    assert Login.objects.count() == 1


def test_a_computer_that_returns_is_the_same_workstation_of_that_owner(world, as_viewer, as_admin):
    computer = uuid4()
    first = log_in(as_viewer, computer=computer)
    service = first.actor.service_id

    assert log_in(as_viewer, computer=computer).actor.service_id == service
    refused(first.get("/workstation"), 401, "unauthenticated")
    assert log_in(as_admin, computer=computer).actor.service_id != service
    assert log_in(as_viewer).actor.service_id != service
    assert Workstation.objects.count() == 3


def test_a_quarantine_names_the_workstations_until_they_let_go(world, as_admin):
    world.add_skill("refunds")
    world.enable("refunds")
    station = Station(world, name="far-away")
    station.sync(hosts=["codex"])
    station.hold("refunds@1")
    revision = "/t/acme/skills/refunds/revisions/1"
    pages = [f"{revision}{end}" for end in ("", "/quarantine", "/readers", "/workstations")]
    world.quarantine("refunds@1")

    assert all("far-away" in as_admin.get(page).text for page in pages)
    listed = as_admin.get("/t/acme/workstations").text
    assert all(fact in listed for fact in ("viewer@acme.example", "codex", "1 quarantined"))
    assert "refunds@1" in as_admin.get(f"/t/acme/workstations/{station.row.pk}").text

    station.hold()
    assert not any("far-away" in as_admin.get(page).text for page in pages)


def test_the_demos_uses_show_under_each_person(world, as_viewer):
    demo = Demo(tenant=world.tenant, admin=world.admin, operator=world.operator, runtime=None)
    story.import_examples(demo)
    connections.connect_computers(demo)

    page = as_viewer.get("/t/acme/skills/incident-triage")

    tallies = [(each["email"], each["sessions"]) for each in page.context["people"]]
    assert tallies == [("operator@acme.example", 2)]


def test_its_owner_or_an_admin_revokes_it(world, as_viewer, as_operator, as_admin):
    station = Station(world, name="lost-laptop")
    revoke = f"/t/acme/tokens/{station.actor.token_id}/revoke"
    offered = [revoke in each.get("/t/acme/workstations").text for each in (as_viewer, as_admin)]
    assert offered == [True, True]
    assert revoke not in as_operator.get("/t/acme/workstations").text
    assert as_operator.post(revoke).status_code == 404

    Form(as_viewer, revoke).send()

    refused(station.get("/workstation"), 401, "unauthenticated")
    assert "lost-laptop" in as_admin.get("/t/acme/workstations?show=ended").text


def test_a_transcript_is_for_its_owner_operators_and_admins(
    world, reviewer, as_viewer, as_operator
):
    review = reviewer.review(
        call("memory_remember", note="A private note."),
        create_and_go_on("lesson"),
        say("A private reason."),
        session=Station(world).converse(),
        transcript=[{"role": "user", "content": "A private prompt."}],
    )
    pages = ["reviews", "reviews/notes", f"reviews/{review.id}", f"runs/{review.run_id}"]
    pages.append(f"proposals/{review.session.proposals.get().id}")
    teammate = add_member(actor=world.owner, email="teammate@acme.example", role=Role.VIEWER)

    def shown(browser):
        return ["A private" in browser.get(f"/t/acme/{page}").text for page in pages]

    assert shown(as_viewer) == shown(as_operator) == [True] * len(pages)
    assert shown(signed_in(teammate.user)) == [False] * len(pages)


def test_so_are_its_scores_comments_and_the_cases_kept_from_it(
    world, bench, as_viewer, as_operator
):
    proposal, station = bench.proposal(), Station(world)
    session = station.converse(*station.offered())
    station.use(session, "refunds")
    ok(station.put(f"{session.path}/runs/r", {"status": "completed", "tool_calls": 1}))
    ok(station.put(f"{session.path}/runs/r/scores/success", {"value": 0, "comment": "A private."}))
    case = read_case({"id": 1, "prompt": "A private ask.", "checks": [{"contains": "A private"}]})
    add_case(actor=world.operator, name="refunds", case=case, run=Run.objects.get())
    trial = bench.run(proposal, lambda work: work.prompt)
    pages = ["skills/refunds", "skills/refunds/cases", f"trials/{trial.id}"]
    pages.append(f"proposals/{proposal.id}")
    teammate = add_member(actor=world.owner, email="teammate@acme.example", role=Role.VIEWER)

    def shown(browser):
        replies = [browser.get(f"/t/acme/{page}") for page in pages]
        assert {reply.status_code for reply in replies} == {200}
        return ["A private" in reply.text for reply in replies]

    assert shown(as_viewer) == shown(as_operator) == [True] * len(pages)
    assert shown(signed_in(teammate.user)) == [False] * len(pages)
