"""The largest trials: on agents with many or long skills, and with the longest answers."""

import orjson
from django.utils import timezone

from approvals.flags.facts import examine_due
from benchmarks.limits.inputs import IMPORT, apply
from benchmarks.limits.probe import Probe
from benchmarks.limits.shapes import KIB, MIB, WIDE, Files, filled, skill, skill_md, upload
from outcomes.trials.answers import MAX_ANSWER
from outcomes.trials.external import MAX_FILES, MAX_FILES_TEXT
from outcomes.trials.lifecycle import MAX_RUNNING, finish_if_done
from outcomes.trials.models import Answer, Side, Trial
from skills.agents.catalog import LARGEST

EXTERNAL = {"runner": "external"}


def evals(count: int) -> dict[str, bytes]:
    cases = [{"prompt": f"Q{n}", "checks": [{"contains": "yes"}]} for n in range(count)]
    return {"evals/evals.json": orjson.dumps({"evals": cases})}


def imported(probe: Probe, skills: list[dict[str, str | bytes]], agent: str) -> list[str]:
    route, form = apply(skills, told={"remote": f"https://git.example/a/{agent}"})
    assert probe.send(route, form).json()["applied"]
    names = [next(iter(each)).partition("/")[0] for each in skills]
    probe.world.enable(*names, agent=agent, **LARGEST)
    return names


def _cancel_trials() -> None:
    running = Trial.objects.filter(status=Trial.Status.RUNNING)
    running.update(status=Trial.Status.CANCELLED, ended_at=timezone.now())


def long_skills(probe: Probe) -> None:
    _cancel_trials()  # A runner would claim an earlier group's first.
    body = filled(MIB, " explanations")
    imported(probe, [skill(f"lengthy{n}", body, evals(1)) for n in range(199)], "lengthy")
    examine_due()
    probe.crowd("searches that 199 MiB match", "GET /skills?q=explanations&limit=200", says="line")
    route, choices = "POST /skills/lengthy0/trials", EXTERNAL | {"agent": "lengthy"}
    trial = probe.within("A trial on 199 MiB of SKILL.md", route, choices).json()["id"]
    probe.within("  claimed", "POST /trials/work", {}, says=trial)
    probe.send(f"POST /trials/{trial}/cancel", None)


def many_skills(probe: Probe) -> None:
    """Small catalogs keep the estimate within a day's tokens."""
    skills = [skill(f"each{n}", files=evals(20) if n < MAX_RUNNING else {}) for n in range(1000)]
    names = imported(probe, skills, "each")
    probe.world.enable(*names[:MAX_RUNNING], agent="fewer", catalog_entries=1)
    choices = EXTERNAL | {"kind": "skills", "samples": 2}
    probe.past("Trials of 200 of 1,000 skills", "POST /agents/each/trials", choices, "at most 40")
    route = "POST /agents/fewer/trials"
    probe.crowd("trials of 200 skills, 16,000 answers", route, choices, says="each199", count=1)
    probe.crowd("the same again", route, choices, says="each199", count=1)
    probe.within("  claimed", "POST /trials/work", {}, says="Q0")
    probe.within("  the agent's page", "GET agents/fewer")
    _cancel_trials()


def long_front_matter(probe: Probe) -> None:
    def long(name: str) -> Files:
        notes = f"when_to_use: {filled(58 * KIB, 'and so on ')}x\n"
        text = skill_md(name, more=notes).replace("About", filled(4096, "about "), 1)
        return skill(name, files={"SKILL.md": text, **evals(1)})

    names = imported(probe, [long(f"wordy{n}") for n in range(1000)], "wordy")
    examine_due()
    probe.crowd("pages of 1,000 longest front matters", "GET agents/wordy", says="wordy999")
    probe.crowd("first sessions with them", "POST /sessions", {"agent": "wordy"}, says="wordy0")
    probe.crowd("Connect pages for them", "GET connect?agent=wordy", says="left out:")
    probe.crowd("first syncs of them", "POST /sync", {"agent": "wordy"}, says="wordy0")
    _try_picking(probe, "wordy")
    probe.within("  their agent's editor", "GET agents/wordy/edit", says="wordy999")
    probe.within("  saved", "PUT /agents/wordy", {"skills": names[1:], **LARGEST}, says="wordy999")


def long_lists(probe: Probe) -> None:
    """Each agent has more than a host's list can hold."""
    call = {"jsonrpc": "2.0", "id": 1, "method": "skills/list"}
    for agent, files, more in (
        ("filed", {f"{n}/a": "" for n in range(511)}, ""),
        ("noted", {}, f"notes: {filled(58 * KIB, 'and so on ')}x\n"),
    ):
        names = [f"{agent}{n}" for n in range(80)]
        for name in names:
            probe.world.add_skill(name, files={"SKILL.md": skill_md(name, more=more), **files})
        probe.world.enable(*names, agent=agent, **LARGEST)
        probe.crowd(f"hosts' longest lists, {agent}", f"POST /mcp?agent={agent}", call, says=agent)
        probe.crowd("Connect pages for them", f"GET connect?agent={agent}", says="4 MiB")


def long_cases(probe: Probe) -> None:
    def long(name: str) -> Files:
        prompts = (f"{name} {n} {filled(16_000, 'why ')}" for n in range(500))
        cases = [{"prompt": each, "checks": [{"contains": "yes"}]} for each in prompts]
        return skill(name, files={"evals/evals.json": orjson.dumps({"evals": cases})})

    imported(probe, [long(f"cased{n}") for n in range(24)], "cased")
    examine_due()
    choices = EXTERNAL | {"kind": "skills"}
    probe.past("Trials with 190 MB of cases", "POST /agents/cased/trials", choices, "16 MiB")
    _try_picking(probe, "cased")


def _try_picking(probe: Probe, agent: str) -> None:
    route, choices = f"POST /agents/{agent}/trials", EXTERNAL | {"kind": "selection"}
    [trial] = probe.within("  a trial of their selection", route, choices).json()["trials"]
    probe.within("  claimed", "POST /trials/work", {}, says=trial["id"])
    _cancel_trials()


def long_answers(probe: Probe) -> None:
    probe.send(IMPORT, upload(skill("asked", files=evals(50))))
    probe.world.enable("asked", agent="asker")
    edit = {"summary": "Why.", "expected_revision": 1, "files": {"a.md": "More."}}
    approval = probe.send("POST /skills/asked/proposals", edit).json()["id"]
    trial = probe.send(f"POST /approvals/{approval}/trials", EXTERNAL | {"samples": 5}).json()["id"]

    def text(length: int) -> str:
        return (WIDE + "a\x01" * length)[:length]

    file = {"path": "a.md", "text": text(MAX_FILES_TEXT // MAX_FILES), "size": 1}
    answers = Answer.objects.filter(trial=trial)
    answers.update(text=text(MAX_ANSWER), files=[file] * MAX_FILES, met=[False], remarks=[""])
    answers.update(status=Answer.Status.GRADED, finished_at=timezone.now())
    answers.filter(side=Side.BASELINE).update(met=[True])
    finish_if_done(Trial.objects.filter(pk=trial))
    probe.crowd("review pages with 500 longest answers", f"GET proposals/{approval}", says="Q49")
    probe.crowd("pages of that trial", f"GET trials/{trial}", says="Q0")
    probe.crowd("lists of its losses", f"GET /trials/{trial}/cases", says="Q49")


GROUPS = {
    group.__name__: group
    for group in (long_skills, many_skills, long_front_matter, long_lists, long_cases, long_answers)
}
