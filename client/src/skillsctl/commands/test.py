"""`skillsctl test`: try each changed skill of a tree against what an agent runs."""

import json
import re
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from skillsctl.checkout import Checkout, checkout_of, folder_argument, scan
from skillsctl.cli import parser_for
from skillsctl.commands.apply import packed
from skillsctl.commands.trial import add_runner_flags, ended_like_an_interrupt, run_command
from skillsctl.errors import Failure, Refused, SkillsError, printable, say
from skillsctl.server import Json, Server, route

# Well within the server's limit on one token's drafts, which pull requests share.
AT_ONCE = 10
POLL_SECONDS = 1.0
QUIET_SECONDS = 60
MAX_MISSING_SHARE = 0.2
MOST_QUOTED = 300
# GitHub refuses a comment of over 65,536 characters.
MAX_PER_COMMENT = 60_000
_OWN_FAULTS = {"invalid_package", "name_taken", "too_large"}


@dataclass
class Tried:
    """What came of one folder."""

    name: str
    notes: list[str]
    trial: Json = field(default_factory=dict)
    text_changed: bool = False
    refusal: str = ""
    cases: list[Json] = field(default_factory=list)

    @property
    def failure(self) -> str:
        """Why it does not pass, or "" if it does."""
        if not (trial := self.trial):
            return self.refusal and f"It was refused. {self.refusal}"
        if trial["status"] != "finished":
            return f"Its trial was cancelled. {trial['reason']}"
        if trial["losses"] > trial["wins"]:
            return "It has more losses than wins."
        if trial["missing"] > MAX_MISSING_SHARE * trial["cases"]:
            return "Over a fifth of its cases are missing."
        if trial["unread"] and self.text_changed:
            return "Its changed text was never loaded."
        return ""


def test(arguments: list[str]) -> int:
    parser = parser_for("test")
    parser.add_argument("path", metavar="PATH", type=folder_argument)
    parser.add_argument("--agent", metavar="NAME", required=True, help="Whose skills to beat.")
    add_runner_flags(parser, required=False)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="Report as a JSON list of trials.")
    form.add_argument("--markdown", action="store_true", help="Report as a pull request's comment.")
    parser.add_argument("--answers", action="store_true", help="Quote the answers too.")
    asked = parser.parse_args(arguments)
    if not asked.command and (asked.carry or asked.model):
        parser.error("--carry and --model go with --command")
    if not asked.command and asked.jobs > 1:
        say("Without --command, the server's SKILLS_TRIAL_JOBS sets how many answers run at once.")

    results: list[Tried] = []
    with Server(timeout=120) as server, ended_like_an_interrupt():
        try:
            _try_all(server, checkout_of(asked.path), asked, results)
        finally:
            for each in _running(results):
                with suppress(SkillsError):
                    server.json("POST", route("trials", each.trial["id"], "cancel"))
                    say(f"{each.name}: its trial is cancelled.")
    lines = [line for each in results for line in _lines(each, asked.answers, reasons=True)]
    report = "\n".join([*lines, _summary(results)])
    if asked.json:
        say(report)
        print(json.dumps([each.trial for each in results if each.trial]))
    elif asked.markdown:
        print("\n".join(_markdown(results, asked.answers)))
    else:
        print(printable(report))
    return 1 if any(each.failure for each in results) else 0


def _try_all(server: Server, checkout: Checkout, asked: Namespace, results: list[Tried]) -> None:
    """Add to `results` as each trial starts, so that the caller can cancel what is left."""
    found = scan(checkout)
    if not found.skills:
        raise Failure(f"{asked.path} holds no skill: no folder in it has a SKILL.md.")
    address = route("agents", asked.agent, "folders")
    known = server.json("GET", address)
    run = set(known["run"].values())
    # A repository may hold other agents' skills, so those are tried only when named alone.
    others = set() if checkout.folder in found.skills else set(known["others"])
    changed = sorted(path for path, content in found.skills.items() if content not in run | others)
    progress = f"Changed skills: {len(changed):,} of {len(found.skills):,}."
    if unused := sum(content in others for content in found.skills.values()):
        progress += f" Unchanged, and not run by {asked.agent}: {unused:,}"
        progress += " (name a folder to try one)."
    say(progress)
    for folder in changed:
        checkout.require_present(folder, "a skill would lose files")
    names = {found.names.get(folder) or folder.rpartition("/")[2] for folder in changed}
    held = set(found.skills.values())
    absent = [name for name, sha in known["run"].items() if name not in names and sha not in held]
    form = {
        "runner": (None, "external" if asked.command else "builtin"),
        "absent": (None, " ".join(absent)),
    }
    for folder in changed:
        tried = Tried(folder or checkout.top.name, found.warnings[folder])
        parts = {**form, "file": ("skill.tar.zst", packed(checkout, [folder]))}
        try:
            _note(tried, server.form(address, parts))
        except Refused as refusal:
            if refusal.code not in _OWN_FAULTS:
                raise
            tried.refusal = refusal.detail
        results.append(tried)
        if len(_running(results)) >= AT_ONCE:
            _wait(server, results, asked)
    _wait(server, results, asked)


def _note(tried: Tried, reply: Json) -> None:
    tried.name, tried.trial = reply["name"], reply["trial"] or {}
    tried.text_changed = reply["text_changed"]
    tried.notes += reply["warnings"]
    if removed := ", ".join(reply["removed_cases"]):
        tried.notes.append(f"The folder removes or rewrites cases, which still count: {removed}.")
    if reply["skipped"]:
        tried.notes.append(reply["skipped"])


def _running(results: Sequence[Tried]) -> list[Tried]:
    return [each for each in results if each.trial.get("status") == "running"]


def _wait(server: Server, results: Sequence[Tried], asked: Namespace) -> None:
    """Run the trials, or watch the server run them, until all have ended."""
    for each in _running(results):
        address, done, since = route("trials", each.trial["id"]), -1, time.monotonic()
        while True:
            if asked.command:
                run_command(server.login, asked, trial=each.trial["id"], once=True)
            trial = each.trial = server.json("GET", address)
            if trial["answers_done"] != done:
                done, since = trial["answers_done"], time.monotonic()
                say(f"{each.name}: {done:,} of {trial['answers_wanted']:,} answers are in.")
            elif time.monotonic() - since > QUIET_SECONDS:
                since = time.monotonic()
                say(f"{each.name}: still waiting. Check that the server has a worker and a model.")
            if trial["status"] != "running":
                break
            time.sleep(POLL_SECONDS)
        each.cases = server.json("GET", f"{address}/cases")["cases"]


def _summary(results: Sequence[Tried]) -> str:
    if not results:
        return "No skill differs from what the agent runs."
    failed = sum(bool(each.failure) for each in results)
    judged = sum(bool(each.trial.get("cases")) and not each.failure for each in results)
    return f"{judged:,} passed, {failed:,} failed, {len(results) - judged - failed:,} not judged."


def _lines(tried: Tried, answers: bool, *, reasons: bool) -> Iterator[str]:
    """Yield one skill's report. Other people's text starts no line, where CI reads commands."""
    trial = tried.trial
    if trial.get("verdict") and trial["cases"]:
        yield (
            f"{tried.name}: {trial['candidate_met']:,} of {trial['tests']:,} tests met with the "
            f"change, and {trial['baseline_met']:,} without. Verdict: {trial['verdict']} (wins "
            f"{trial['wins']}, losses {trial['losses']}, ties {trial['ties']}, "
            f"missing {trial['missing']})."
        )
    elif trial.get("verdict"):
        yield f"{tried.name}: no verdict, since all of its cases are the folder's own."
    else:
        yield f"Not tried: {_quoted(tried.name)}"
    if tried.failure:
        yield f"  Failed: {_quoted(tried.failure, 1000)}"
    yield from (f"  Note: {_quoted(note, 1000)}" for note in tried.notes)
    for case in tried.cases:
        label = "Only in the folder" if case["apart"] else case["outcome"].capitalize()
        met = f"{case['candidate_met']} of {case['tests']} met, {case['baseline_met']} without"
        prompt = _quoted(case["prompt"]) or "Its text is only in the console."
        result = met if case["tests"] else "no result"
        yield f"  {label}, case {_quoted(case['id'])} ({result}): {prompt}"
        yield from (f"    No longer met: {_quoted(lost)}" for lost in case["lost"])
        if case["reason"] and reasons:
            yield f"    Why: {_quoted(case['reason'], 1000)}"
        if answers and case["prompt"]:
            yield f"    Answer without: {_quoted(case['baseline_answer'], 2000)}"
            yield f"    Answer with: {_quoted(case['candidate_answer'], 2000)}"


def _markdown(results: Sequence[Tried], answers: bool) -> Iterator[str]:
    """Yield a comment, failures first. All that it quotes is in fences that it cannot close."""
    yield f"### Skills: {_summary(results)}"
    room = MAX_PER_COMMENT
    for each in sorted(results, key=lambda each: not each.failure):
        # Why an answer is missing may quote what the command printed.
        text = "\n".join(_lines(each, answers, reasons=answers))[:room]
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        yield f"\n{fence}text\n{text}\n{fence}"
        if (room := room - len(text) - 2 * len(fence) - 10) <= 0:
            yield "\nThe rest is left out, to fit a comment."
            return


def _quoted(text: str, most: int = MOST_QUOTED) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= most else f"{line[:most]}..."
