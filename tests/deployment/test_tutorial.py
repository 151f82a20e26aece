"""docs/tutorial.md, run as it is written. CI runs this on the installed wheel and git URL too."""

import json
import os
import re
import shlex
import shutil
import sys
from contextlib import ExitStack
from html import unescape

import httpx2
import pytest

from tests.learning.searches import is_edit
from tests.migrated import ROOT, copy_sqlite
from tests.model_servers import ModelServer, say
from tests.processes import PATIENCE, Process, free_port
from tests.servers import PROGRAM

PAGE = (ROOT / "docs/tutorial.md").read_text()
CASES = json.loads((ROOT / "docs/examples/skills/commit-prefix/evals/evals.json").read_text())
PREFIXES = {case["prompt"]: case["checks"][0]["contains"] for case in CASES["evals"]}
# CI sets TEST_SKILLSCTL to try an installed client in place of this checkout's.
FROM_SOURCE = ["env", f"PYTHONPATH={ROOT / 'client/src'}", sys.executable, "-m", "skillsctl"]
SKILLSCTL = os.environ.get("TEST_SKILLSCTL", "").split() or FROM_SOURCE


def model_reply(request):
    """Use a prefix only if the skill has it. As the editor, add the rules that the skill lacks."""
    if is_edit(request):
        rules = {"A test": "PROOF:", "An upgrade": "BUMP:", "A speed-up": "ZOOM:"}
        return say("\n".join(f"ADD 2: {kind} starts with {rules[kind]}" for kind in rules))
    prefix = PREFIXES[request.prompt]
    return say(f"{prefix if prefix in request.system else 'MEND:'} Change it")


class Terminal(ExitStack):
    """Runs the page's blocks of commands in order, in an empty home outside the checkout."""

    def __init__(self, home, model):
        super().__init__()
        self.home, port = home, str(free_port())
        self.url = f"http://127.0.0.1:{port}"
        install, *self.blocks = re.findall(r"```sh\n(.*?)```", PAGE.replace("8000", port), re.S)
        assert "pip install . ./client" in install
        self.exports = ""
        self.environment = {
            "HOME": str(home),
            "PATH": f"{home / 'bin'}:{os.defpath}",
            "PYTHONUNBUFFERED": "1",
            "SKILLS_REVIEW_BASE_URL": model.base_url("anthropic"),
        }
        (home / "bin").mkdir()
        for name, command in {"skillsplatform": PROGRAM, "skillsctl": SKILLSCTL}.items():
            (home / "bin" / name).write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
            (home / "bin" / name).chmod(0o755)
        shutil.copytree(ROOT / "docs/examples", home / "docs/examples")
        # Making the tables takes as long as all the rest, so only an installed copy has to.
        if "TEST_PROGRAM" not in os.environ:
            copy_sqlite(home / ".local/share/skillsplatform/db.sqlite3")

    def start(self, about):
        block = self.blocks.pop(0)
        assert about in block
        self.exports += "".join(re.findall(r"^export .*\n", block, re.M))
        # The test holds the server as a process of its own, so that it can stop it.
        block = re.sub(r"^(.*) &$", r"exec \1", block, flags=re.M)
        command, log = ["sh", "-ec", self.exports + block], self.home / f"{len(self.blocks)}.log"
        return self.enter_context(Process(command, log, env=self.environment, cwd=self.home))

    def run(self, about):
        return output_of(self.start(about))


def output_of(process):
    assert process.popen.wait(PATIENCE) == 0, process.output
    return process.output


def press(browser, page, button, **typed):
    """Send the form that has this button, with its hidden fields."""
    forms = re.findall(r"<form([^>]*)>(.*?)</form>", page.text, re.S)
    [(tag, form)] = [each for each in forms if re.search(rf"<button[^>]*>\s*{button}", each[1])]
    hidden = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', form)
    action = re.search(r'action="([^"]+)"', tag)
    fields = {name: unescape(value) for name, value in hidden} | typed
    return browser.post(action[1] if action else page.url, data=fields).raise_for_status()


@pytest.mark.slow
def test_a_folder_of_skills_reaches_a_coding_agent_and_is_tested_and_improved(tmp_path):
    # A project's own `skills` package, in the working folder, must not shadow the platform's.
    (tmp_path / "skills").mkdir()
    (tmp_path / "skills/__init__.py").write_text("raise SystemExit('the wrong skills package')")
    log, synced = tmp_path / "tutorial-server.log", tmp_path / ".claude/skills/commit-prefix"
    with (
        ModelServer(model_reply) as model,
        Terminal(tmp_path, model) as terminal,
        httpx2.Client(
            base_url=terminal.url, follow_redirects=True, timeout=PATIENCE, trust_env=False
        ) as browser,
    ):
        terminal.run("cp -R")
        password = re.search(r"Password: (\S+)", terminal.run("user create"))[1]
        assert "commit-prefix@1" in terminal.run("skill import")

        terminal.run("export SKILLS_REVIEW_MODEL")
        server = terminal.start("serve")
        server.wait_for(lambda: log.exists() and "Serving on" in log.read_text())
        page = browser.get("/")
        stylesheet = browser.get(re.search(r'href="(/static/[^"]+\.css)"', page.text)[1])
        assert stylesheet.raise_for_status().headers["Content-Type"].startswith("text/css")
        press(browser, page, "Sign in", login="you@example.com", password=password)

        login = terminal.start("skillsctl login")
        link = login.wait_for(lambda: re.search(r"Open (\S+)\n", login.output))[1]
        press(browser, browser.get(link), "Confirm")
        output_of(login)
        terminal.run("skillsctl connect")
        assert "MEND:" in (synced / "SKILL.md").read_text()

        [verdict] = re.findall(r"```text\n(.*?)```", PAGE, re.S)
        assert verdict in terminal.run("skillsctl test")
        assert "commit-prefix@2" in terminal.run("skill import")

        link = re.search(rf"waits at ({terminal.url}/\S+)", terminal.run("skill improve"))[1]
        press(browser, browser.get(link), "Adopt and make @3 live")
        improved = terminal.run("skillsctl sync")
        assert all(prefix in improved for prefix in PREFIXES.values())

        terminal.run("skillsctl disconnect")
        assert not synced.exists()
        assert not terminal.blocks
        assert server.stop() == 0
    assert not re.search("Traceback|wrong skills package|The worker ended", log.read_text())
