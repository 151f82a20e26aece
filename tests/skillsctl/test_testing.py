"""`skillsctl test` tries a branch's skills against what an agent runs."""

import json
import signal
import time
from types import SimpleNamespace

import pytest

from outcomes.trials.models import Trial
from outcomes.trials.working import work_through
from tests.model_servers import call, say
from tests.outcomes.trials.bench import NEW, OLD, cases, evals_file
from tests.skillsctl.applying.repository import Repo
from tests.world import skill_md

RECITE = "cat .claude/skills/refunds/SKILL.md"


@pytest.fixture
def repo(skillsctl, world):
    skillsctl.use(world.service("pull-requests", "trial.start"))
    return Repo(skillsctl.home / "repo", skillsctl).init()


def write(repo, text, evals, name="refunds", **front_matter):
    repo.write(f"{name}/SKILL.md", skill_md(name, text, **front_matter))
    for path, content in evals_file(evals).items() if evals else ():
        repo.write(f"{name}/{path}", content)


def run(repo, *flags, **options):
    return repo.skillsctl("test", repo.path, "--agent", "support", *flags, **options)


def test_only_changed_skills_are_tried_and_one_without_cases_is_named(repo, bench, world):
    bench.skill(cases(2))
    write(repo, OLD, cases(2))
    repo.write(".gitignore", "notes.md")
    repo.write("refunds/notes.md", "Mine.")
    repo.write("refunds/.env", "KEY=1")
    assert "No skill differs" in run(repo, "--command", RECITE).out

    write(repo, NEW, cases(2))
    write(repo, "New.", None, "fresh")
    done = run(repo, "--command", RECITE, "--json")
    [trial] = json.loads(done.out)
    counts = [trial[key] for key in ("name", "wins", "tests", "baseline_met", "candidate_met")]
    assert counts == ["refunds", 2, 2, 0, 2]
    assert "Not tried: fresh\n  Note: It has no cases" in done.err
    assert "4 of 4 answers" in done.err
    assert not world.tenant.proposals.exists()


def test_a_branch_cannot_pass_by_rewriting_its_cases_and_its_text_stays_text(repo, bench):
    bench.skill(cases(1), NEW)
    own = [{"id": 1, "prompt": "```\n@all <img src=x>", "checks": [{"contains": "14 days"}]}]
    write(repo, OLD, own)
    comment = run(repo, "--command", RECITE, "--markdown", status=1).out
    heading, quoted, after = comment.split("````")
    assert (heading.strip(), after.strip()) == ("### Skills: 0 passed, 1 failed, 0 not judged.", "")
    assert "0 of 1 tests met with the change, and 1 without" in quoted
    assert "removes or rewrites cases, which still count: 1." in quoted
    assert "Loss, case 1" in quoted
    assert "Only in the folder, case 1 (1 of 1 met, 0 without): ``` @all" in quoted
    assert OLD not in comment
    assert OLD in run(repo, "--command", RECITE, "--markdown", "--answers", status=1).out


def test_missing_answers_and_a_broken_skill_fail(repo, bench):
    bench.skill(cases(1))
    write(repo, NEW, cases(1))
    repo.write("broken/SKILL.md", "---\nname: [\n---\n")
    report = run(repo, "--command", "exit 3", status=1).out
    assert "Not tried: broken\n  Failed: It was refused." in report
    assert "Over a fifth" in report
    assert "status 3" in report


@pytest.fixture
def worker(monkeypatch):
    """The trial is run while the command waits for it."""

    def work(seconds):
        work_through(Trial.objects.get())

    monkeypatch.setattr(
        "skillsctl.commands.test.time", SimpleNamespace(sleep=work, monotonic=time.monotonic)
    )


@pytest.mark.parametrize(("body", "status"), [(NEW, 0), (OLD, 1)])
def test_a_changed_body_is_preloaded_and_unloaded_text_fails(
    repo, bench, trial_model, worker, body, status
):
    bench.skill(cases(1))
    write(repo, body, cases(1), description="For something else.")
    trial_model.script(lambda request: say(request.system))
    assert ("never loaded" in run(repo, status=status).out) == bool(status)


@pytest.mark.parametrize(
    ("body", "evals"),
    [(f"{NEW} Really.", cases(1)), (NEW, [{"query": "Refund?", "should_trigger": True}])],
)
def test_a_description_that_loses_its_prompts_fails(repo, bench, trial_model, worker, body, evals):
    def model(request):
        if "Skill: refunds" in request.system or "For something else." in request.system:
            return say(request.system)
        return call("skill_load", name="refunds")

    bench.skill(evals, NEW)
    write(repo, body, evals, description="For something else.")
    trial_model.script(model)
    assert "No longer met: Loads the skill: refunds" in run(repo, status=1).out


def test_a_renamed_skill_is_judged_by_its_old_cases_and_a_copy_is_not(repo, bench):
    bench.skill(cases(1), NEW)
    write(repo, OLD, cases(1, checks=[{"contains": "14 days"}]), "returns")
    flags = "--command", "cat .claude/skills/*/SKILL.md"
    assert "tried as refunds renamed" in run(repo, *flags, status=1).out
    write(repo, f"{NEW} Really.", cases(1))
    assert "returns: no verdict" in run(repo, *flags).out


def test_a_live_skill_is_tried_against_a_pin_and_against_none_if_named_alone(repo, bench, world):
    bench.skill(cases(1))
    world.add_skill("refunds", NEW, evals_file(cases(1)))
    write(repo, NEW, cases(1))
    world.enable("refunds@1")
    assert "wins 1" in run(repo, "--command", RECITE).out
    world.enable()
    assert "not run by support: 1" in run(repo, "--command", RECITE).err
    flags = "--agent", "support", "--command", f"{RECITE} || true"
    assert "wins 1" in repo.skillsctl("test", repo.path / "refunds", *flags).out


def test_jobs_run_together_and_what_they_wrote_is_sent(repo, bench, tmp_path):
    bench.skill(cases(1, files=[{"path": "in.txt", "text": "4411"}], checks=[{"contains": "a"}]))
    write(repo, NEW, None)
    (met := tmp_path / "met").mkdir()
    (outside := tmp_path / "outside").write_text("Private.")
    command = (
        f"touch {met}/$$; until [ $(ls {met} | wc -l) = 2 ]; do sleep 0.05; done; mkdir out; "
        f"echo Dear > out/letter.md; printf '\\377' > logo.png; echo KEY=1 > .env; "
        f"ln -s {outside} soft; ln {outside} hard; ln -s {tmp_path} folder; "
        "yes | head -c 100001 > long.txt; echo x >> .claude/skills/refunds/SKILL.md"
    )
    run(repo, "--command", command, "--jobs", 2, "--timeout", 20)
    assert [answer.files for answer in Trial.objects.get().answers.all()] == 2 * [
        [
            {"path": "logo.png", "text": None, "size": 1},
            {"path": "long.txt", "text": None, "size": 100_001},
            {"path": "out/letter.md", "text": "Dear\n", "size": 5},
        ]
    ]


@pytest.mark.parametrize(("jobs", "sent"), [(1, signal.SIGTERM), (2, signal.SIGINT)])
def test_an_interrupt_cancels_its_trials(repo, bench, jobs, sent):
    bench.skill(cases(2))
    write(repo, NEW, None)
    flags = ("--agent", "support", "--command", "sleep 60", "--jobs", jobs)
    with repo.skillsctl.start("test", repo.path, *flags) as process:
        next(line for line in process.stderr if "answer 1 of 4" in line)
        process.send_signal(sent)
        assert process.wait(20) == 130
    assert Trial.objects.get().status == "cancelled"
