"""Trials on the review page and in the inbox."""

import pytest
from django.utils import timezone

from outcomes.trials.models import UNATTENDED_AFTER, Trial
from skillsplatform.console import trial_results
from tests.console.editor import Editor
from tests.console.forms import Form
from tests.console.test_review_page import text_of, url
from tests.outcomes.trials.bench import NEW, OLD, cases, recite, tie
from tests.world import ok

HTMX = {"HX-Request": "true"}
CHOSEN = {"agent": "support", "runner": "external", "samples": 1, "token_cap": 50_000}


@pytest.mark.database
def test_the_verdict_and_then_the_losses_come_above_the_diff(bench, as_viewer):
    lost = {"id": "old", "prompt": "Is it a fortnight?", "checks": [{"contains": "14 days"}]}
    proposal = bench.proposal([*cases(8), lost])
    bench.run(
        proposal, lambda w: {"answer": (said := recite(w)), "tokens": 90 if NEW in said else 100}
    )
    page = text_of(as_viewer.get(url(proposal)))
    expected = [
        "Tests met: 1 of 9 without, 8 of 9 with",
        "Better It wins more often than chance would explain. 8 wins, 1 loss, 0 ties, 0 missing.",
        "An answer took 10 tokens fewer",
        "Contains: 14 days 1 of 1 0 of 1 Contains: 30 days 0 of 8 8 of 8",
        "Loss Is it a fortnight? No longer met Contains: 14 days Without the change",
        "Win Question 1? Now met Contains: 30 days",
        "Changes 1 file",
    ]
    places = [page.index(words) for words in expected]
    assert places == sorted(places)


def test_with_too_few_cases_it_says_so_and_how_to_add_more(bench, as_viewer):
    proposal = bench.proposal(cases(2))
    bench.run(proposal)
    page = as_viewer.get(url(proposal))
    assert "too few cases to tell" in page.text
    assert "4 more wins would settle it. Add cases" in text_of(page)
    assert '<a href="/t/acme/skills/refunds/cases">Add cases' in page.text


def test_it_says_that_a_tie_never_loaded_the_skill_and_why_an_answer_is_missing(bench, as_viewer):
    proposal = bench.proposal(cases(2))
    bench.run(
        proposal, lambda work: "Hello." if "1" in work.prompt else {"error": "Out of memory."}
    )
    page = text_of(as_viewer.get(url(proposal)))
    assert "In 1 case, neither side loaded it" in page
    assert "Missing. The runner failed: Out of memory." in page


@pytest.mark.database
def test_a_rerun_is_listed_and_the_first_verdict_stays(bench, as_viewer):
    proposal = bench.proposal(old=NEW, new=OLD)
    bench.run(proposal)
    bench.run(proposal, lambda work: "A tie.")
    page = text_of(as_viewer.get(url(proposal)))
    assert page.index("Worse It loses") < page.index("Unclear 0 wins, 0 losses, 6 ties")
    assert str(proposal.id) in as_viewer.get("/t/acme/inbox?verdict=worse").text


@pytest.mark.database
def test_a_lost_rerun_heads_the_page_and_the_inbox(bench, as_viewer):
    proposal = bench.proposal(old=NEW, new=OLD)
    bench.run(proposal, lambda work: "A tie.")
    page = text_of(as_viewer.get(url(proposal)))
    assert "Unclear The text was never read" in page
    assert "no difference" not in page
    bench.run(proposal)
    page = text_of(as_viewer.get(url(proposal)))
    assert page.index("Worse It loses") < page.index("6 ties, 0 missing, text never read")
    assert str(proposal.id) in as_viewer.get("/t/acme/inbox?verdict=worse").text


def test_a_loss_with_too_much_missing_is_warned_of_beside_the_verdict(bench, as_viewer):
    proposal = bench.proposal(cases(2), old=NEW, new=OLD)
    bench.run(proposal, tie)
    assert "Another trial" not in as_viewer.get(url(proposal)).text
    bench.run(proposal, lambda work: recite(work) if "1" in work.prompt else {"error": "Boom."})
    page = text_of(as_viewer.get(url(proposal)))
    assert page.index("Another trial had more losses") < page.index("0 wins, 1 loss")


@pytest.mark.database
def test_the_inbox_shows_and_filters_by_verdict(bench, world, as_viewer):
    proposals = {"better": bench.proposal(), "none": world.propose("other")}
    bench.run(proposals["better"])
    for verdict in ("better", "worse", "none"):
        page = as_viewer.get(f"/t/acme/inbox?verdict={verdict}").text
        assert [key for key in proposals if str(proposals[key].id) in page] == [
            key for key in proposals if key == verdict
        ]
        assert ('class="badge success"' in page) == (verdict == "better")


@pytest.mark.database
def test_a_trial_is_estimated_started_followed_and_cancelled(bench, as_operator):
    proposal = bench.proposal(new=f"{NEW} See https://pay.example/x")
    form = Form(as_operator, f"{url(proposal)}/try", mark="form")
    assert "pay.example" in form.page.text
    once = form.page.context["estimate"]
    assert form.send(**CHOSEN | {"samples": 3}, estimate=1).context["estimate"] == 3 * once
    assert not Trial.objects.exists()
    page = text_of(form.send(**CHOSEN))
    assert "0 of 12 answers" in page
    assert "skillsctl trial run" in page
    trial = Trial.objects.get(estimated_tokens=once, token_cap=50_000)
    bench.claim().hand_in(answer="")
    assert "1 of 12" in as_operator.get(f"/t/acme/trials/{trial.id}/progress", headers=HTMX).text
    assert "cancelled it" in Form(as_operator, url(proposal), "cancel").send().text


def test_a_second_tab_starts_no_second_trial_and_says_so(bench, as_operator):
    proposal = bench.proposal(cases(1))
    first, second, late = (Form(as_operator, f"{url(proposal)}/try", "form") for _ in range(3))
    assert "has started" in first.send(**CHOSEN).text
    assert "is already running" in as_operator.get(first.address).text
    assert "already runs" in second.send(**CHOSEN | {"token_cap": 9000}).text
    ok(bench.decide(proposal, "deny", reason="No."))
    assert "This proposal is denied" in late.send(**CHOSEN).text
    assert Trial.objects.get().token_cap == CHOSEN["token_cap"]


def test_where_a_trial_is_required_an_admins_edit_waits_for_one(bench, world, as_admin):
    bench.skill(cases(1))
    editor = Editor(as_admin, "/t/acme/skills/refunds/revisions/1/edit").replace("14", "30")
    assert 'value="publish"' in editor.press("changes").page.text
    world.switch(require_trial=True)
    assert "requires a trial" in editor.press("publish").words
    assert 'value="publish"' not in editor.page.text
    assert "now waits in the inbox" in editor.press("propose", summary="The law.").words
    assert world.revision("refunds").number == 1


def test_a_required_trial_disables_approval_and_an_admin_can_override(bench, world, as_admin):
    world.switch(require_trial=True)
    proposal = bench.proposal()
    form = Form(as_admin, url(proposal), "form ")
    assert 'disabled aria-describedby="why"' in form.page.text
    assert "needs a finished trial" in text_of(form.send(reason=""))
    assert "is live" in text_of(form.send(reason="The law changed today."))


def test_a_trial_whose_answers_were_erased_keeps_its_counts(bench, world, as_viewer):
    ok(bench.admin.put("/skills/refunds/cases", {"evals": cases(1)}))
    proposal = world.propose("refunds", NEW)
    trial = bench.run(proposal)
    assert NEW in as_viewer.get(f"/t/acme/trials/{trial.id}").text
    world.runtime.delete(f"/sessions/{proposal.session_id}")
    for address in (url(proposal), f"/t/acme/trials/{trial.id}"):
        page = text_of(as_viewer.get(address))
        assert "1 win, 0 losses" in page
        assert "The answers to 1 case were erased" in page
        assert NEW not in page


def test_a_worker_is_missed_only_after_a_while(bench, trial_model, as_viewer):
    proposal = bench.proposal(cases(1))
    bench.start(proposal, "builtin")
    assert "No worker is on it" not in as_viewer.get(url(proposal)).text
    Trial.objects.update(created_at=timezone.now() - UNATTENDED_AFTER)
    assert "No worker is on it" in as_viewer.get(url(proposal)).text


@pytest.mark.database
def test_long_answers_take_more_pages_and_stay_whole(bench, as_viewer, monkeypatch):
    def wordy(work):
        files = [{"path": f"{number}.md", "text": "Dear customer."} for number in range(5)]
        return {"answer": f"{recite(work)} {'word ' * 2000}The end.", "files": files}

    proposal = bench.proposal(cases(3))
    address = f"/t/acme/trials/{bench.run(proposal, wordy).id}"
    review = text_of(as_viewer.get(url(proposal)))
    assert ("2.md" in review, "3.md" in review, "The end." in review) == (True, False, False)
    assert "The trial's page has all 5 files." in review

    monkeypatch.setattr(trial_results, "PAGE_CHARACTERS", 50_000)
    pages = [text_of(as_viewer.get(f"{address}?page={number}")) for number in (1, 2)]
    assert [(page.count("The end."), page.count("4.md")) for page in pages] == [(4, 4), (2, 2)]
