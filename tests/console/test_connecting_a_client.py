import html
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from skills.sessions.models import Session
from tests.servers import ROOT

PAGE = "/t/acme/connect"
SWITCH = "/t/acme/agents/support/untrusted-over-mcp"


def snippets(client):
    """As the page shows them, by the heading of each."""
    found = re.findall(
        r"<summary>([^\n]*)</summary>\s*<figure.*?<code>(.*?)</code>",
        client.get(PAGE).text,
        re.DOTALL,
    )
    return {re.sub("<.*?>", "", heading): html.unescape(text) for heading, text in found}


@pytest.mark.parametrize("skills", [[], ["refunds"]])
@pytest.mark.parametrize(("client_name", "program"), [("curl", "sh"), ("Python", sys.executable)])
def test_the_tested_snippets_run(
    live_server, settings, world, as_viewer, tmp_path, client_name, program, skills
):
    if client_name == "curl" and not shutil.which("curl"):
        pytest.skip("curl is not installed")
    settings.SKILLS_PUBLIC_URL = live_server.url
    world.add_skill("refunds")
    world.enable(*skills)
    environment = {
        "PATH": os.environ["PATH"],
        "PYTHONPATH": str(ROOT / "client" / "src"),
        "SKILLS_TOKEN": world.service("editor", "session.write", agent="support").secret,
    }

    command = [program, "-c", snippets(as_viewer)[client_name]]
    result = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)

    assert (result.returncode, result.stderr) == (0, "")
    assert [load.name for load in Session.objects.get().loads.all()] == skills
    assert ("Check the order, then refund it." in result.stdout) == bool(skills)


def test_the_page_leads_with_skillsctl_for_each_host(world, as_viewer, settings):
    settings.SKILLS_PUBLIC_URL = "https://skills.example.com"
    shown = snippets(as_viewer)
    assert list(shown)[:4] == ["Claude Code", "Codex", "Gemini CLI", "opencode"]
    assert shown["Gemini CLI"].splitlines()[1:] == [
        "skillsctl login https://skills.example.com",
        "skillsctl connect gemini --agent support",
    ]
    world.add_skill("refunds")
    world.enable("refunds", catalog_tokens=1)
    assert "the coding preset" in as_viewer.get(PAGE).text


def test_clients_that_were_not_run_are_marked_and_well_formed(as_viewer, settings):
    settings.SKILLS_PUBLIC_URL = "https://skills.example.com"
    shown = snippets(as_viewer)
    url = "https://skills.example.com/mcp?agent=support"
    assert f'"{url}"' in shown["Claude Code over MCP untested"]
    assert "-s user" in shown["Claude Code over MCP untested"]
    assert "'Authorization: Bearer ${SKILLS_TOKEN}'" in shown["Claude Code over MCP untested"]
    assert json.loads(shown["Cursor untested"])["mcpServers"]["skills"]["url"] == url
    assert tomllib.loads(shown["Codex over MCP untested"])["mcp_servers"]["skills"]["url"] == url


def test_an_admin_sees_what_is_left_out_and_can_serve_untrusted_skills(world, as_admin):
    world.add_skill("refunds", description="x" * 1025)
    world.add_agent_skill("late-parcels")
    world.enable("refunds", "late-parcels")
    page = as_admin.get(PAGE).text
    assert "0 served" in page
    assert "description must contain 1 to 1024 characters" in page
    assert "An agent wrote late-parcels@1" in page

    assert "1 served" in as_admin.post(SWITCH, {"allowed": "yes"}, follow=True).text
    assert "0 served" in as_admin.post(SWITCH, {"allowed": "no"}, follow=True).text


def test_nobody_else_has_the_switch(world, as_operator, as_stranger):
    assert 'name="allowed"' not in as_operator.get(PAGE).text
    assert as_operator.post(SWITCH, {"allowed": "yes"}).status_code == 403
    assert as_stranger.post(SWITCH, {"allowed": "yes"}).status_code == 404
    assert not world.tenant.agents.get().untrusted_over_mcp


def test_the_page_shows_the_chosen_agent(world, as_viewer):
    world.enable(agent="billing")
    assert "Connect as support" in as_viewer.get(PAGE, {"agent": "support"}).text
    assert as_viewer.get(PAGE, {"agent": "payroll"}).status_code == 404


def test_the_examples_load_no_manual_only_skill(world, as_viewer):
    text = "---\nname: deploy\ndescription: Ships.\ndisable-model-invocation: true\n---\nShip."
    world.add_skill("deploy", files={"SKILL.md": text})
    world.add_skill("refunds")
    world.enable("deploy", "refunds")
    assert all('"name": "refunds"' in snippets(as_viewer)[each] for each in ("curl", "Python"))
    world.enable("deploy")
    assert not any("load" in snippets(as_viewer)[each] for each in ("curl", "Python"))
