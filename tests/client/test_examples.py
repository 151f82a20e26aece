"""Each example runs as it stands, against the live server and a scripted model server."""

import runpy
from pathlib import Path

import pytest

from approvals.models import Proposal
from skills.sessions.models import Run, Transcript
from tests.client.calls import QUEUED, create
from tests.model_servers import call, say

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "client/examples").glob("*.py"))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_loads_meets_the_limit_proposes_and_reports(example, model, capsys, settings):
    for name, value in model.review_settings().items():
        setattr(settings, name, True if value == "true" else value)
    model.script(
        call("skill_load", name="refunds") + call("skill_load", name="returns"),
        call("skill_load", name="escalation"),
        call("skill_manage", **create()),
        say("Refunded."),
    )

    runpy.run_path(str(example), run_name="__main__")

    assert capsys.readouterr().out == "Refunded.\n"
    first, last = model.requests[0], model.requests[-1]
    assert "- refunds: How to handle refunds." in first.system
    assert {"skill_load", "skill_manage"} <= set(first.tools)
    refunds, returns, third, proposed = last.results
    assert refunds.startswith("Skill: refunds")
    assert returns.startswith("Skill: returns")
    assert third.startswith("Refused (load_limit)")
    assert QUEUED in proposed
    run = Run.objects.get()
    assert (run.status, run.tool_calls, run.run_id) == (
        "completed",
        4,
        Proposal.objects.get().run_id,
    )
    kept = [(entry["role"], entry["tool"]) for entry in Transcript.objects.get().entries]
    assert kept.count(("tool call", "skill_load")) == kept.count(("tool result", "skill_load")) == 3
    assert {("user", ""), ("assistant", "")} <= set(kept)


def test_an_agent_with_no_tools_sends_openai_no_empty_list(model, world, settings):
    settings.SKILLS_AUTHORING = False
    world.enable()

    runpy.run_path(str(ROOT / "client/examples/openai_loop.py"), run_name="__main__")

    assert "tools" not in model.requests[0].body


def test_the_async_example_loads_its_mcp_prompt(model):
    model.script(call("skill_load", name="handbook-tone"), say("Done."))

    runpy.run_path(str(ROOT / "client/examples/pydantic_ai_agent.py"), run_name="__main__")

    assert "Keep it to three sentences." in model.requests[-1].results[0]


def test_the_readme_shows_the_ten_lines_that_are_run():
    lines = (ROOT / "client/examples/ten_lines.py").read_text()

    assert len(lines.splitlines()) == 10
    assert f"```python\n{lines}```" in (ROOT / "README.md").read_text()
