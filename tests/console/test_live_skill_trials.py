"""Live skills against no skill, the cases that count, and the limits on trials."""

import pytest

from core.refusals import Refusal
from outcomes.cases.editing import add_case
from outcomes.evidence.planning import comparison_for
from outcomes.trials import lifecycle, live
from outcomes.trials.live import plan_skill
from outcomes.trials.models import Trial
from outcomes.trials.planning import Options, cases_judging
from outcomes.trials.working import work_through
from skills.package.evals import read_case
from tests.approvals.reviews.reviewer import create
from tests.console.forms import Form
from tests.console.test_review_page import text_of
from tests.model_servers import say
from tests.outcomes.trials.bench import NEW, cases, evals_file, recite, tie
from tests.world import ok, refused

BODY = {"agent": "support", "runner": "external"}
PAGES = ["/t/acme/skills/refunds", "/t/acme/agents/support"]


def start(api):
    return Trial.objects.get(pk=ok(api.post("/skills/refunds/trials", BODY), 202)["id"])


def start_as_runner(bench):
    tenant = bench.world.tenant
    plan = plan_skill(
        tenant.skills.get(), tenant.agents.get(name="support"), Options(runner="external")
    )
    return lifecycle.start_trial(actor=bench.runner.actor, plan=plan)


def run(bench, agent=recite, model="small", trial=None):
    trial = trial or start(bench.admin)
    bench.answer_all(lambda work: {"answer": agent(work), "model": model})
    return work_through(trial)


@pytest.mark.database
def test_the_pages_keep_the_first_result_for_each_model_and_say_when_it_is_old(
    bench, world, as_viewer
):
    bench.skill(cases(6), NEW)
    trial = run(bench)
    reply = bench.read(trial)
    counts = [reply[key] for key in ("name", "verdict", "tests", "baseline_met", "candidate_met")]
    assert counts == ["refunds", "better", 6, 0, 6]
    assert set(trial.answers.values_list("side", "first_load")) == {
        ("baseline", ""),
        ("candidate", "refunds"),
    }
    run(bench, tie)
    run(bench, tie, model="large")
    for address in PAGES:
        page = text_of(as_viewer.get(address))
        assert "Helps on small. Tests met: 0 of 6 without, 6 of 6 with" in page
        assert "Does nothing on large" in page
        assert "Does nothing on small" not in page
        assert "Older than" not in page
    world.add_skill("refunds", "Ask.", evals_file(cases(7)))
    for address in PAGES:
        assert "Older than the revision Older than the cases" in text_of(as_viewer.get(address))


def test_a_result_that_its_starter_answered_shows_only_on_its_trial(bench, world, as_viewer):
    bench.skill(cases(1), NEW)
    trial = run(bench, trial=start_as_runner(bench))
    assert all("Tests met" not in as_viewer.get(address).text for address in PAGES)
    assert "Tests met: 0 of 1 without" in text_of(as_viewer.get(f"/t/acme/trials/{trial.id}"))


def test_all_of_an_agents_skills_are_estimated_and_started_once(bench, world, as_operator):
    for name, files in {"a": evals_file(cases(1)), "b": evals_file(cases(2)), "c": {}}.items():
        world.add_skill(name, files=files)
    world.enable("a", "b", "c")
    body = {"kind": "skills", "runner": "external"}
    estimate = ok(bench.admin.post("/agents/support/trials", body | {"dry_run": True}), 202)
    form = Form(as_operator, "/t/acme/agents/support/try", mark="form")
    assert form.page.context["estimate"] == estimate["estimated_tokens"] > 0
    assert (estimate["without_cases"], Trial.objects.count()) == (["c"], 0)
    chosen = BODY | {"samples": 1, "token_cap": 50_000}
    assert "2 trials have started" in form.send(**chosen).text
    assert "already runs" in Form(as_operator, form.address, mark="form").send(**chosen).text
    assert dict(Trial.objects.values_list("name", "case_count")) == {"a": 1, "b": 2}


def test_no_model_sets_its_own_exam_and_loading_wins_nothing_against_no_skill(bench):
    loads = {"loads": "refunds"}
    drafted = {"id": "a", "prompt": "A?", "checks": [{"contains": "x"}], "model_written": True}
    trigger = {"id": "b", "prompt": "B?", "checks": [loads]}
    mixed = {"id": "c", "prompt": "C?", "checks": [loads, {"contains": "x"}]}
    proposal = bench.proposal([drafted, trigger, mixed])
    assert [row.case.id for row in bench.start(proposal).cases.all()] == ["a", "c"]
    [row] = start(bench.admin).cases.all()
    assert (row.name, [str(test) for test in row.case.tests]) == ("refunds", ["Contains: x"])


def test_a_case_from_a_run_does_not_judge_what_was_learnt_from_it(world, reviewer):
    review = reviewer.review(create("refunds", NEW), say("Done."))
    other = reviewer.queue().run
    for source in (review.run, other):
        case = read_case({"id": 1, "prompt": f"Run {source.pk}", "expected_output": "30 days"})
        add_case(actor=world.operator, name="refunds", case=case, run=source)
    assert [held.run_id for held in cases_judging(world.tenant.proposals.get())] == [other.pk]


def test_past_the_limit_on_running_trials_none_of_a_batch_starts(bench, world, monkeypatch):
    monkeypatch.setattr(lifecycle, "MAX_RUNNING", 2)
    bench.start(bench.proposal(cases(1)))
    world.add_skill("other", files=evals_file(cases(1)))
    world.enable("refunds", "other")
    reply = bench.admin.post("/agents/support/trials", {"kind": "skills", "runner": "external"})
    assert "the limit is 2" in refused(reply, 429, "queue_full")["detail"]
    assert Trial.objects.count() == 1


def test_a_batch_is_refused_by_its_whole_size_before_any_of_it_is_written(
    bench, world, settings, monkeypatch
):
    for name in "abc":
        world.add_skill(name, files=evals_file(cases(1)))
    world.enable("a", "b", "c")
    body = {"kind": "skills", "runner": "external"}
    estimate = ok(bench.admin.post("/agents/support/trials", body | {"dry_run": True}), 202)
    tokens = estimate["estimated_tokens"]
    settings.SKILLS_TRIAL_DAILY_TOKENS = (tokens - 1) // lifecycle.PEOPLES_SHARE
    reply = bench.admin.post("/agents/support/trials", body)
    assert f"about {tokens:,} tokens" in refused(reply, 429, "queue_full")["detail"]
    monkeypatch.setattr(live, "MAX_OFFERS", 8)
    reply = bench.admin.post("/agents/support/trials", body)
    assert "has 3 skills, so at most 2" in refused(reply, 400, "invalid_request")["detail"]
    assert not Trial.objects.exists()


def test_the_cases_of_several_skills_are_refused_past_their_size(bench, world, monkeypatch):
    for name in "ab":
        own = [{"prompt": name * 1000, "checks": [{"contains": "yes"}]}]
        world.add_skill(name, files=evals_file(own))
    world.enable("a", "b")
    monkeypatch.setattr("outcomes.cases.editing.MAX_GATHERED_BYTES", 1500)
    for kind in ("skills", "selection"):
        reply = bench.admin.post("/agents/support/trials", {"kind": kind, "runner": "external"})
        assert "too much to try at once" in refused(reply, 413, "too_large")["detail"]
    with pytest.raises(Refusal, match="too much to try at once"):
        comparison_for(world.tenant.agents.get())
    ok(bench.admin.post("/skills/a/trials", {"agent": "support", "runner": "external"}), 202)


def test_services_stop_at_the_days_tokens_and_people_do_not(bench, world, settings):
    settings.SKILLS_TRIAL_DAILY_TOKENS = 50_000
    bench.skill(cases(2))
    trial = start_as_runner(bench)
    bench.claim().hand_in(answer="Long.", tokens=50_000)
    assert bench.result(trial) == ("unclear", 0, 0, 0, 2)
    with pytest.raises(Refusal, match="have 0 left of the 50,000"):
        start_as_runner(bench)
    assert start(bench.admin).is_running
