"""Any command answers a trial's cases."""

import os
import time

import pytest

from tests.outcomes.trials.bench import cases, make_due

RECITE = "cat .claude/skills/refunds/SKILL.md"


@pytest.fixture
def runner(skillsctl, bench):
    return skillsctl.use(bench.runner)


def run(runner, command, *more, **options):
    return runner("trial", "run", "--command", command, "--once", *more, **options)


def test_the_command_gets_the_prompt_files_and_skills_and_no_token_or_case(runner, bench):
    tests = {"files": [{"path": "in/order.txt", "text": "4411"}], "checks": [{"contains": "30 d"}]}
    bench.skill(cases(1, **tests), files={"notes.md": "Be kind."})
    trial = bench.start(bench.change())
    runner.environment["COPY"] = f"Bearer {bench.runner.secret}"
    done = run(runner, f"cat; echo; find . -type f | sort; env | grep 'SKILLS_\\|COPY'; {RECITE}")
    assert "2 times" in done.out
    assert bench.result(trial) == ("unclear", 1, 0, 0, 0)
    for answer in trial.answers.all():
        assert answer.text.partition("---")[0].splitlines() == [
            "Question 1?",
            "./.agents/skills/refunds/SKILL.md",
            "./.agents/skills/refunds/notes.md",
            "./.claude/skills/refunds/SKILL.md",
            "./.claude/skills/refunds/notes.md",
            "./in/order.txt",
            "SKILLS_TRIAL=1",
        ]
        assert (answer.warning, answer.loaded) == ("", None)


@pytest.mark.parametrize(
    ("command", "seconds", "reason"),
    [
        ("echo Fine.; echo Out of credit. >&2; exit 3", 60, "status 3. Out of credit."),
        ("./agent.sh", 60, "give whole paths"),
        ("sleep 600", 0.5, "No answer after"),
        ("yes", 60, "more than 16 MiB"),
    ],
)
def test_a_command_that_fails_meets_no_check(runner, bench, command, seconds, reason):
    trial = bench.start(bench.proposal(cases(1, checks=[{"not_contains": "sorry"}])))
    run(runner, command, "--timeout", seconds)
    assert bench.result(trial) == ("unclear", 0, 0, 0, 1)
    assert all(reason in answer.reason for answer in trial.answers.all())


def test_output_that_is_not_utf8_is_missing(runner, bench):
    trial = bench.start(bench.proposal(cases(1)))
    run(runner, f"printf '\\377'; {RECITE}")
    assert bench.result(trial) == ("unclear", 0, 0, 0, 1)
    assert all("not UTF-8" in answer.reason for answer in trial.answers.all())


def test_the_commands_home_holds_only_what_is_carried(runner, bench):
    trial = bench.start(bench.proposal(cases(1)))
    for path in (".claude/skills/refunds/SKILL.md", ".claude/login", ".skillsctl/x", "diary"):
        (runner.home / path).parent.mkdir(parents=True, exist_ok=True)
        (runner.home / path).touch()
    runner.environment["CODEX_HOME"] = str(runner.home)
    assert "login" in run(runner, "true", "--carry", ".skillsctl", status=1).err
    run(runner, "cd; find . -type f; echo $CODEX_HOME", "--carry", "~/.claude")
    assert [answer.text.split() for answer in trial.answers.all()] == [["./.claude/login"]] * 2


def test_a_copy_of_the_skill_above_the_scratch_folder_is_warned_of(runner, bench, monkeypatch):
    trial = bench.start(bench.proposal(cases(1)))
    (runner.home / ".claude/skills/refunds").mkdir(parents=True)
    monkeypatch.setattr("tempfile.tempdir", str(runner.home))
    assert "copy of the skill" in run(runner, RECITE).err
    assert all(".claude/skills/refunds" in answer.warning for answer in trial.answers.all())


def test_a_runner_that_is_stopped_ends_its_command_and_loses_nothing(runner, bench):
    trial = bench.start(bench.proposal(cases(1)))
    mark = runner.home / "pid"
    with runner.start("trial", "run", "--command", f"echo $$ > {mark}; exec sleep 600") as process:
        while process.poll() is None and not (mark.exists() and mark.read_text()):
            time.sleep(0.05)
        process.terminate()
    with pytest.raises(ProcessLookupError):
        os.kill(int(mark.read_text()), 0)
    make_due()
    run(runner, RECITE)
    assert bench.result(trial) == ("unclear", 1, 0, 0, 0)


def test_a_token_without_the_scope_is_told_so(skillsctl, world):
    assert "trial.run" in run(skillsctl.use(world.runtime), RECITE, status=1).err
