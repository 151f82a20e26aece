"""Every prompt of a host's MCP servers becomes a skill, or is reported with the reason."""

import anyio
import pytest
from mcp import types
from mcp.server import MCPServer, Server

from skills.package import is_valid_name
from tests.mcp_prompts import discover, over_http, prompt_server


def reasons(found):
    return {skip.prompt: skip.reason for skip in found.skipped}


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_all_pages_are_read_in_both_protocol_revisions(mode):
    texts = {f"p{number}": f"Text {number}." for number in reversed(range(8))}

    with over_http(prompt_server(texts)) as url:
        found = discover(docs=url, mode=mode)
        assert discover(docs=url, mode=mode, low_level=True) == found

    assert [(prompt.name, prompt.text) for prompt in found.prompts] == [
        (f"docs-p{number}", f"Text {number}.") for number in range(8)
    ]
    assert found.skipped == []


def test_names_are_made_valid_and_stay_apart(platform):
    names = ["Code Review", "code_review", "Résumé", "検索", "翻訳", "x" * 70, "x" * 71]
    server = prompt_server(dict.fromkeys(names, "Text."), description="Two\nlines\0.")

    prompts = discover(Docs=server).prompts

    made = {prompt.name for prompt in prompts}
    assert len(made) == len(names)
    assert all(map(is_valid_name, made))
    assert "docs-resume" in made
    entries = platform.open("support", mcp_prompts=prompts).catalog.entries[3:]
    assert {(entry.name, entry.description) for entry in entries} == {
        (name, "Two lines .") for name in made
    }


def test_only_a_required_argument_rules_a_prompt_out(caplog):
    server = MCPServer("docs")
    server.prompt(name="needs")(lambda topic: f"About {topic}.")
    server.prompt(name="optional")(lambda topic="refunds": f"About {topic}.")

    found = discover(docs=server)

    assert [prompt.text for prompt in found.prompts] == ["About refunds."]
    assert reasons(found) == {"needs": "It needs arguments: topic."}
    assert "Skipped the prompt 'needs' of the MCP server docs" in caplog.text


def test_prompts_without_usable_text_are_reported():
    async def broken():
        raise RuntimeError

    resource = types.TextResourceContents(uri="file:///guide.md", text="A guide.")
    texts = {
        "resource": types.EmbeddedResource(resource=resource),
        "image": types.ImageContent(data="AAAA", mime_type="image/png"),
        "blank": " \n",
        "nul": "a\0b",
        "huge": "x" * 300_000,
        "broken": broken,
    }

    found = discover(docs=prompt_server(texts))

    assert [prompt.text for prompt in found.prompts] == ["A guide."]
    skipped = reasons(found)
    assert skipped.pop("broken").startswith("The request failed: ")
    assert skipped == {
        "image": "It holds content that is not text: image.",
        "blank": "It holds no text.",
        "nul": "It holds a NUL or a lone surrogate.",
        "huge": "It is over 262,144 characters long.",
    }


def test_a_server_that_hangs_loops_or_fails_costs_only_its_own_prompts():
    async def never(*request):
        await anyio.sleep_forever()

    async def circle(*request):
        return types.ListPromptsResult(prompts=[], next_cursor="again")

    found = discover(
        timeout=2,
        silent=Server("silent", on_list_prompts=never),
        looping=Server("looping", on_list_prompts=circle),
        none=Server("none"),
        slow=prompt_server({"hangs": never, "quick": "Text."}),
    )

    assert [prompt.name for prompt in found.prompts] == ["slow-quick"]
    assert [(skip.server, skip.prompt, skip.reason) for skip in found.skipped] == [
        ("silent", None, "The server did not answer in time."),
        ("looping", None, "The server's pages go round in a circle."),
        ("none", None, "The request failed: Method not found"),
        ("slow", "hangs", "The server did not answer in time."),
    ]


def test_no_more_prompts_are_offered_than_a_session_takes(monkeypatch):
    monkeypatch.setattr("skillsplatform_client.mcp._MOST_PROMPTS", 2)

    found = discover(
        a=prompt_server(dict.fromkeys("xyz", "Text.")), b=prompt_server({"x": "Text."})
    )

    assert [prompt.name for prompt in found.prompts] == ["a-x", "a-y"]
    assert [(skip.server, skip.prompt) for skip in found.skipped] == [("a", None), ("b", "x")]


def test_a_session_keeps_the_text_that_it_pinned(either):
    texts = {"tone": "Be brief."}
    server = prompt_server(texts)
    prompts = discover(docs=server).prompts
    session = either.open("support", mcp_prompts=prompts)
    texts["tone"] = "Be long."

    load = session.load("docs-tone")

    assert "Be brief." in load.text
    assert either.resume(session.id, mcp_prompts=prompts).loaded() == [load]
    changed = either.resume(session.id, mcp_prompts=discover(docs=server).prompts)
    assert [(held.text, held.withheld) for held in changed.loaded()] == [(None, "mcp_prompt")]
    assert "(prompt_changed)" in changed.run().call("skill_load", {"name": "docs-tone"})
    forgotten = either.resume(session.id).run().call("skill_load", {"name": "docs-tone"})
    assert "no longer offers" in forgotten
