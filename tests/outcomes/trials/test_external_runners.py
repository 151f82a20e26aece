"""A user's own agent takes a trial's work through the API."""

import base64
import time

import pytest

from outcomes.trials.answers import AnswerLease
from outcomes.trials.external import hand_in
from outcomes.trials.models import Answer
from outcomes.trials.working import work_through
from skills.package import content_sha256, unpack
from skills.store import package_store
from tests.console.conftest import signed_in
from tests.model_servers import call
from tests.outcomes.trials.bench import NEW, OLD, cases, evals_file, make_due, recite
from tests.world import ok, race, refused


def test_a_running_trial_shows_its_progress_and_none_of_its_results(bench):
    trial = bench.start(bench.proposal())
    for _ in range(4):
        work = bench.claim()
        work.hand_in(answer=recite(work), tokens=10)
    reply = bench.read(trial)
    assert (reply["status"], reply["answers_done"], reply["answers_wanted"]) == ("running", 4, 12)
    assert reply["tokens"] == 40
    assert bench.result(trial) == (None, 0, 0, 0, 0)


def test_a_case_counts_once_however_many_samples_it_has(bench):
    trial = bench.run(bench.proposal(cases(3)), samples=3)
    assert trial.answers.count() == 18
    assert bench.result(trial) == ("unclear", 3, 0, 0, 0)


def test_a_crash_is_missing_and_never_meets_not_contains(bench):
    proposal = bench.proposal(cases(2, checks=[{"not_contains": "14 days"}]))
    trial = bench.run(proposal, lambda w: {"error": "Boom."} if NEW in recite(w) else OLD)
    assert bench.result(trial) == ("unclear", 0, 0, 0, 2)
    assert trial.answers.filter(reason="The runner failed: Boom.").count() == 2


def test_a_dead_runners_work_goes_to_another_and_counts_once(bench):
    trial = bench.start(bench.proposal(cases(1)))
    dead = bench.claim()
    bench.answer_all()
    assert bench.read(trial)["status"] == "running"
    make_due()
    second = bench.claim()
    refused(dead.session.load("refunds"), 404, "not_found")
    refused(dead.renew(), 404, "not_found")
    refused(dead.hand_in(answer=NEW), 404, "not_found")
    assert second.hand_in(answer=recite(second), tokens=5).status_code == 204
    assert second.hand_in(answer=NEW, tokens=5).status_code == 204
    assert bench.result(trial) == ("unclear", 1, 0, 0, 0)
    assert bench.read(trial)["tokens"] == 5


def test_an_answer_is_never_stored_without_its_tokens(bench, monkeypatch):
    def die(*arguments):
        raise SystemExit

    trial = bench.start(bench.proposal(cases(1)))
    work = bench.claim()
    with monkeypatch.context() as patch:
        patch.setattr(AnswerLease, "spend", die)
        with pytest.raises(SystemExit):
            hand_in(actor=bench.runner.actor, session_id=work.reply["id"], answer=NEW, tokens=5)
    assert work.hand_in(answer=NEW, tokens=5).status_code == 204
    assert bench.read(trial)["tokens"] == 5


def test_work_that_kills_every_runner_is_missing_in_the_end(bench):
    trial = bench.start(bench.proposal(cases(1)))
    for _ in range(3):
        assert bench.claim()
        assert bench.claim()
        make_due()
    assert bench.claim() is None
    assert bench.result(trial) == ("unclear", 0, 0, 0, 1)


def test_an_outage_of_the_package_store_loses_no_case(bench, monkeypatch):
    def down(name):
        raise OSError("The disk is gone.")

    trial = bench.start(bench.proposal(cases(1)))
    with monkeypatch.context() as outage:
        outage.setattr(package_store(), "read", down)
        for _ in range(8):
            refused(bench.runner.post("/trials/work", {}), 503, "unavailable")
            make_due()
    bench.answer_all()
    assert bench.result(trial) == ("unclear", 1, 0, 0, 0)


def test_renewing_keeps_the_work_from_others(bench):
    bench.start(bench.proposal(cases(1)))
    held = [bench.claim(), bench.claim()]
    make_due()
    assert [work.renew().status_code for work in held] == [204, 204]
    assert bench.claim() is None


def test_runners_at_once_get_different_work_and_finish_the_trial_once(transactional_db, bench):
    trial = bench.start(bench.proposal())
    race(*[bench.answer_all] * 3)
    assert set(trial.answers.values_list("attempts", flat=True)) == {1}
    assert bench.result(trial) == ("better", 6, 0, 0, 0)
    assert len(bench.world.events("trial.finished")) == 1


def test_a_runner_gets_the_prompt_and_files_and_never_the_expected_answers(bench):
    secret = {"expected_output": "SECRET", "checks": [{"contains": "SECRET"}]}
    files = {"evals/order.bin": b"\xff\x00", "notes.md": "Be kind."}
    bench.skill(cases(1, files=["evals/order.bin"], **secret), files=files)
    bench.start(bench.change(files={"evals/more.md": "SECRET"}))
    for work in (bench.claim(), bench.claim()):
        assert "SECRET" not in str(work.reply)
        [file] = work.reply["files"]
        assert (file["path"], base64.b64decode(file["base64"])) == ("evals/order.bin", b"\xff\x00")
        assert ok(work.session.load("refunds"))["files"] == ["notes.md"]
        assert "Be kind." in ok(work.session.load("refunds", path="notes.md"))["text"]
        for path in ("evals/evals.json", "./EVALS/evals.json", "x/../evals/evals.json"):
            refused(work.session.load("refunds", path=path), 404, "not_found")
        package = unpack(work.session.download("refunds").content)
        assert [file.path for file in package] == ["SKILL.md", "notes.md"]
        assert content_sha256(package) == work.session.catalog["entries"][0]["content_sha256"]


def test_a_proposal_cannot_rewrite_the_cases_that_judge_it(bench):
    bench.skill(cases(6), NEW)
    proposal = bench.change(OLD, evals_file(cases(6, checks=[{"contains": "14 days"}])))
    assert bench.result(bench.run(proposal)) == ("worse", 0, 6, 0, 0)


def test_a_persons_skill_is_served_without_an_envelope_as_it_is_live(bench, world):
    proposal = bench.proposal(cases(1))
    world.add_skill("returns")
    world.enable("refunds", "returns")
    bench.start(proposal)
    for work in (bench.claim(), bench.claim()):
        assert "<untrusted" not in ok(work.session.load("refunds"))["text"]
        assert work.session.catalog["text"] == world.runtime.open().catalog["text"]
        assert ok(work.session.load("refunds"))["trust"] == "trusted_configuration"


def test_an_agents_skill_is_enveloped_on_both_sides(bench, world):
    world.add_agent_skill("refunds")
    world.enable("refunds")
    ok(bench.admin.put("/skills/refunds/cases", {"evals": cases(1)}))
    bench.start(world.propose("refunds", "A second way."))
    for work in (bench.claim(), bench.claim()):
        assert "<untrusted id=" in ok(work.session.load("refunds"))["text"]
        assert "- refunds: <untrusted>" in work.session.catalog["text"]


def test_a_worker_makes_the_searches_and_stops_at_the_first_that_times_out(bench):
    slow = [{"regex": rf"^(a|aa)+$|{n}"} for n in range(50)]
    trial = bench.start(bench.proposal(cases(1, checks=slow)))
    bench.claim().hand_in(answer="a" * 80 + "!")
    assert trial.answers.filter(status="given", met=[]).count() == 1
    started = time.monotonic()
    work_through(trial)
    assert time.monotonic() - started < 15
    assert trial.answers.get(status="missing").reason == "A regex check ran out of time."


def test_a_search_sees_what_masking_would_hide(bench):
    trial = bench.run(
        bench.proposal(cases(1, checks=[{"regex": "ghp_a{36}"}])), lambda work: "ghp_" + "a" * 36
    )
    assert [(each.met, "ghp_a" in each.text) for each in trial.answers.all()] == [
        ([True], False)
    ] * 2


def test_a_session_keeps_the_agents_budgets(bench, world):
    proposal = bench.proposal(cases(1))
    world.add_skill("returns")
    world.enable("refunds", "returns", load_skills=1)
    bench.start(proposal)
    session = bench.claim().session
    loaded = ok(session.load("refunds"))
    refused(session.load("returns"), 409, "load_limit")
    assert session.read()["loaded"] == [loaded]
    assert session.unload("refunds").status_code == 204
    ok(session.load("returns"))


def test_a_session_cannot_propose_and_leaves_no_run_or_review(bench, world):
    bench.start(bench.proposal(cases(1)))
    work = bench.claim(world.service("both", "trial.run", "session.write", "skill.write"))
    assert [tool["name"] for tool in work.session.reply["tools"]] == ["skill_load"]
    refused(work.session.create("sneaked"), 404, "not_found")
    report = {"status": "completed", "tool_calls": 1, "transcript": []}
    assert ok(work.api.put(f"{work.session.path}/runs/1", report))["reason"] == "trial"
    assert not world.tenant.sessions.exists()


def test_work_is_only_for_the_scope_tenant_agent_and_service(bench, world, other_world):
    bench.start(bench.proposal(cases(1)))
    world.enable(agent="sales")
    refused(world.runtime.post("/trials/work", {}), 403, "scope_missing")
    assert bench.claim(other_world.service("runner", "trial.run")) is None
    assert bench.claim(world.service("bound", "trial.run", agent="sales")) is None
    assert ok(bench.runner.post("/trials/work", {"agent": "sales"}))["work"] is None
    work, stranger = bench.claim(), world.service("another", "trial.run")
    refused(stranger.get(work.session.path), 404, "not_found")
    refused(stranger.put(f"{work.path}/answer", {"answer": NEW}), 404, "not_found")


def test_an_external_runner_gets_no_built_in_trials_work(bench, trial_model):
    bench.start(bench.proposal(), "builtin")
    assert bench.claim() is None


@pytest.mark.parametrize(
    "body", [{}, {"answer": "A", "error": "B"}, {"answer": "x" * 100_001}, {"answer": 5}]
)
def test_a_bad_answer_is_refused_and_the_work_is_still_held(bench, body):
    bench.start(bench.proposal(cases(1)))
    work = bench.claim()
    refused(work.hand_in(**body), 400, "invalid_request")
    assert work.hand_in(answer="").status_code == 204


def test_checks_see_the_answer_as_given_and_what_is_stored_is_masked(bench):
    key = "ghp_" + "a1B2" * 9
    proposal = bench.proposal(cases(1, checks=[{"not_contains": "ghp_"}]))
    trial = bench.run(proposal, lambda work: f"\0 {key}" if NEW in recite(work) else "No.")
    assert trial.losses == 1
    assert not Answer.objects.filter(text__contains=key).exists()


def test_the_change_in_tokens_and_the_model_are_as_the_runner_reported(bench):
    def agent(work):
        return {"answer": "", "tokens": 150 if NEW in recite(work) else 100, "model": "shop-bot"}

    reply = bench.read(bench.run(bench.proposal(cases(2)), agent))
    assert (reply["token_change"], reply["tokens"], reply["model"]) == (50, 500, "shop-bot")


def test_the_files_that_an_agent_wrote_are_masked_judged_and_shown(bench, world, trial_model):
    asked, key = [], "ghp_" + "a1" * 18

    def judge(request):
        asked.append(str(request.body))
        return call("grade", results=[{"number": 1, "reason": "", "met": "30 days" in asked[-1]}])

    def agent(work):
        letter = {"path": "<b>.md", "text": f"{recite(work)} {key}"}
        return {"answer": "Written.", "files": [letter, {"path": "a.png", "size": 2048}]}

    trial_model.script(judge)
    trial = bench.run(bench.proposal(cases(1, assertions=["It is generous."])), agent)
    assert bench.result(trial) == ("unclear", 1, 0, 0, 0)
    assert all("2,048 bytes" in each and key not in each for each in asked)
    page = (
        signed_in(world.members["viewer"].user)
        .get(f"/t/{world.tenant.slug}/trials/{trial.id}")
        .text
    )
    assert "&lt;b&gt;.md" in page
    assert "[masked]" in page
    assert key not in page


def test_files_past_the_bound_are_refused(bench):
    bench.start(bench.proposal(cases(1)))
    work = bench.claim()
    for files in ([{"path": "a", "text": "a" * 60_000}] * 2, [{"path": "a"}] * 51):
        refused(work.hand_in(answer="", files=files), 400, "invalid_request")
