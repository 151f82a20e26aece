"""The prediction of what a host leaves out of its list, against what the real programs send."""

import json
import re

import pytest

from accounts.models import Role
from actions.importing import import_skills
from skills.agents.catalog import LARGEST
from skills.package import Found, PackageFile, build_package
from tests.console.conftest import signed_in
from tests.hosts.programs import ClaudeCode, Codex, write
from tests.workstations import Station
from tests.world import skill_md

WORDS = "Use this when a customer asks about the refund of an order. " * 20
ODD = {
    1: {"when_to_use": "When it rains. " * 90},
    2: {"when-to-use": "When it snows. " * 30},
    3: {"disable-model-invocation": "true"},
    4: {"disable_model_invocation": "true"},
    5: {"description": "注文の返金について聞かれたときに使う。" * 30},
}
NAME = r"s\d{3}-x+"


def grow(world, start, stop):
    """Give the agent `coding` more skills, of many sizes. Return each new one's SKILL.md."""
    names, texts = [f"s{n:03}-{'x' * (30 + n * 7 % 29)}" for n in range(stop)], {}
    for n in range(start, stop):
        keys = {"description": WORDS[: 60 + n * 137 % 900].strip()} | ODD.get(n, {})
        texts[names[n]] = skill_md(names[n], **keys)
    found = [
        Found(name, name, build_package([PackageFile("SKILL.md", text.encode())]), None)
        for name, text in texts.items()
    ]
    list(import_skills(actor=world.admin, found=found))
    world.enable(*reversed(names), agent="coding", **LARGEST)
    return texts


def predictions(host, world):
    """Put 50 and then 200 skills in the host's folder, and yield its predicted cuts each time."""
    world.enable()
    host.computer("connect", host.program.name, "--agent", "support")
    station = Station(world)
    for sizes in ((0, 50), (50, 200)):
        for name, text in grow(world, *sizes).items():
            write(host.computer.home / host.program.skills / name / "SKILL.md", text)
        offer = station.sync("coding")["offer"]
        names = {skill["name"] for skill in offer["skills"]}
        yield names, [cut for cut in offer["cuts"] if cut["host"] == host.program.name]


def listed(host, followed_by):
    return set(re.findall(rf"\\n- ({NAME})(?={followed_by})", json.dumps(host.ask("Hi.").body)))


@pytest.mark.parametrize("program", [ClaudeCode()], ids=["claude-code"])
def test_claude_code_drops_the_descriptions_that_were_predicted(host, world):
    for _, cuts in predictions(host, world):
        assert listed(host, r"\\n") == set(cuts[0]["skills"])

    host.environment["ANTHROPIC_MODEL"] = "claude-haiku-4-5"
    assert listed(host, r"\\n") == set(cuts[1]["skills"])

    key, value = re.search(r"set (\w+) to ([\d.]+)", cuts[1]["remedy"]).groups()
    path = host.computer.home / ".claude/settings.json"
    write(path, json.loads(path.read_text()) | {key: float(value)})
    assert len(listed(host, ": ")) == 199  # One is manual-only.


@pytest.mark.parametrize("program", [Codex()], ids=["codex"])
def test_codex_drops_every_description_and_the_skills_that_were_predicted(host, world):
    for names, [cut] in predictions(host, world):
        assert listed(host, r": \(file: ") == names - set(cut["skills"])

    key, value = re.search(r"set (\S+) to (\d+)", cut["remedy"]).groups()
    path = host.computer.home / ".codex/config.toml"
    write(path, f"{key} = {value}\n{path.read_text()}")
    assert listed(host, r": \(file: ") == names


def test_status_and_the_agents_page_name_the_same_skills(computer, world):
    grow(world, 0, 7)
    computer("connect", "claude-code", "--agent", "coding")
    said = computer("status").out
    viewer = signed_in(world.members[Role.VIEWER].user)
    shown = viewer.get("/t/acme/agents/coding").text.partition("With Haiku")[2]

    assert "skills by name alone, with no description. To make room" in said
    assert re.findall(NAME, said) == re.findall(f">({NAME})<", shown.partition("</details>")[0])
    assert re.findall(NAME, said)
    assert "What coding agents show" not in viewer.get("/t/acme/agents/support").text
