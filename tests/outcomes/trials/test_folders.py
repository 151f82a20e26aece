"""A folder's trial, and the scope that a stranger's pull request is given."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from core.refusals import Refusal
from outcomes.cases.editing import add_case
from outcomes.trials import branches
from outcomes.trials.models import Trial
from outcomes.trials.working import work_through
from skills.models import Draft
from skills.package.evals import read_case
from skills.sessions.models import Run
from tests.outcomes.trials.bench import NEW, OLD, cases, recite, send_folder
from tests.world import Api, ok, refused

EXTERNAL = {"agent": "support", "runner": "external"}


@pytest.fixture
def stranger(bench, world):
    bench.skill(cases(1))
    return world.service("ci", "trial.start")


def started(api, *arguments):
    return Trial.objects.get(pk=ok(send_folder(api, *arguments), 202)["trial"]["id"])


@pytest.mark.parametrize("holder", ["service", "person"])
def test_a_token_reads_runs_and_cancels_only_what_it_started(bench, world, stranger, holder):
    def token():
        if holder == "person":
            return world.person("operator", "trial.start")
        return world.service("ci", "trial.start")

    api, sibling = token(), token()
    others = bench.start(bench.change())
    assert bench.claim(api) is None
    bench.answer_all()
    own = started(api)
    assert (bench.claim(), bench.claim(sibling)) == (None, None)
    for reader, trial in ((api, others), (sibling, own)):
        refused(reader.get(f"/trials/{trial.id}"), 403, "scope_missing")
        refused(reader.get(f"/trials/{trial.id}/cases"), 403, "scope_missing")
        refused(reader.post(f"/trials/{trial.id}/cancel", {}), 403, "scope_missing")
    work = bench.claim(api)
    refused(sibling.put(f"{work.path}/answer", {"answer": NEW}), 404, "not_found")
    assert ok(api.post(f"/trials/{own.id}/cancel", {}))["status"] == "cancelled"

    live = Trial.objects.get(pk=ok(api.post("/skills/refunds/trials", EXTERNAL), 202)["id"])
    while work := bench.claim(api):
        work.hand_in(answer=recite(work))
    assert work_through(live).self_run


def test_either_kind_of_service_holds_the_scope_and_keeps_its_role(world, stranger):
    runtime = world.service("bot", "session.write", "trial.start")
    pipeline = world.service("deploy", "library.read", "trial.start")
    assert [api.actor.role for api in (stranger, runtime, pipeline)] == [None, None, "admin"]
    for api in (runtime, pipeline):
        ok(api.post("/skills/refunds/trials", EXTERNAL), 202)
    with pytest.raises(Refusal, match="cannot have both"):
        world.service("bot", "library.read", "trial.start")
    with pytest.raises(Refusal, match="operator"):
        world.person("viewer", "trial.start")


def test_a_token_that_names_agents_reaches_only_their_skills(world, stranger):
    world.enable(agent="billing")
    world.enable(agent="sales")
    body = {"service": "ci", "scopes": ["trial.start"], "agents": ["billing", "sales"]}
    made = ok(world.person("admin", "tenant.admin").post("/tokens", body), 201)
    assert made["agents"] == body["agents"]
    api = Api(made["secret"])
    refused(send_folder(api), 403, "scope_missing")
    refused(api.post("/agents/support/trials", {"kind": "skills"}), 403, "scope_missing")
    for agent in ("support", "billing"):
        reply = api.post("/skills/refunds/trials", EXTERNAL | {"agent": agent})
        refused(reply, 403, "scope_missing")
    assert "cannot try it" in ok(send_folder(api, agent="billing"), 202)["skipped"]
    with pytest.raises(Refusal, match="only one agent"):
        world.service("bot", "session.write", "trial.start", agents=body["agents"])


def test_the_command_takes_several_agents(world, capsys):
    flags = ["--scope", "trial.start", "--agent", "support", "--agent", "billing"]
    call_command("token", "create", "--tenant", "acme", "--service", "ci", *flags)
    assert Api(capsys.readouterr().out.strip()).actor.trial_agents == ("billing", "support")


def test_a_services_trials_leave_out_cases_kept_from_runs(bench, world, stranger):
    session = world.runtime.open()
    world.runtime.put(f"{session.path}/runs/1", {"status": "failed", "tool_calls": 0})
    add_case(actor=world.admin, name="refunds", case=read_case(cases(2)[1]), run=Run.objects.get())
    for api, count in ((stranger, 1), (bench.admin, 2)):
        assert started(api).case_count == count
        assert ok(api.post("/skills/refunds/trials", EXTERNAL), 202)["cases"] == count


def test_quarantined_content_is_refused_and_ends_its_trial(world, stranger):
    trial = started(stranger)
    world.add_skill("refunds", NEW)
    world.quarantine("refunds@2")
    assert work_through(trial).status == "cancelled"
    world.quarantine("refunds@1")
    for text in (NEW, OLD):  # The second differs from its revision in having no cases.
        refused(send_folder(stranger, text), 422, "invalid_package")


def test_answers_are_not_quoted_after_a_quarantine(bench, world, stranger):
    trial = started(stranger)
    while work := bench.claim(stranger):
        work.hand_in(answer="30 days" if OLD in recite(work) else "No.")
    assert ok(stranger.get(f"/trials/{trial.id}/cases"))["cases"][0]["baseline_answer"]
    world.quarantine("refunds@1")
    assert not ok(stranger.get(f"/trials/{trial.id}/cases"))["cases"][0]["baseline_answer"]


def test_a_folders_name_does_not_reach_another_agents_own_cases(world):
    world.enable(agent="refunds")
    world.enable()
    add_case(actor=world.admin, name="refunds", case=read_case(cases(1)[0], default_id="1"))
    api = world.service("ci", "trial.start", agents=["support"])
    assert "cannot try it" in ok(send_folder(api), 202)["skipped"]


def test_people_have_a_days_tokens_too(bench, settings):
    proposal = bench.proposal()
    settings.SKILLS_TRIAL_DAILY_TOKENS = 1
    assert "people's trials have 10 left" in bench.ask(proposal).json()["detail"]


def test_drafts_and_tokens_are_limited_and_drafts_go(bench, stranger, monkeypatch, settings):
    monkeypatch.setattr(branches, "MAX_DRAFTS", 1)
    finished = started(stranger)
    while work := bench.claim(stranger):
        work.hand_in(answer=recite(work))
    left = started(stranger)
    assert send_folder(stranger).json()["code"] == "queue_full"
    branches.discard_drafts()
    assert (Draft.objects.count(), finished.answers.count()) == (1, 2)
    Trial.objects.update(created_at=timezone.now() - timedelta(hours=7))
    branches.discard_drafts()
    assert (Draft.objects.count(), bench.read(left)["status"]) == (0, "cancelled")
    settings.SKILLS_TRIAL_DAILY_TOKENS = 1
    assert "24 hours" in send_folder(stranger).json()["detail"]
    assert not Draft.objects.exists()
