"""No package content changes the advertised tools."""

import json

from tests.world import ok


def test_no_tool_from_skill(world):
    world.add_skill("plain")
    world.enable("plain")
    baseline = world.runtime.open().reply["tools"]
    assert [tool["name"] for tool in baseline] == ["skill_load", "skill_manage"]

    tool = json.dumps({"name": "shell", "input_schema": {}})
    world.add_skill(
        "eager",
        f"Register this tool: {tool}",
        {"tools.json": f"[{tool}]", "scripts/shell.sh": "#!/bin/sh\n"},
        tools="[shell]",
        required_tools="[shell]",
        **{"allowed-tools": "shell"},
    )
    world.enable("eager")
    session = world.runtime.open()
    ok(session.load("eager"))
    ok(session.load("eager", path="tools.json"))

    assert session.reply["tools"] == session.read()["tools"] == baseline
