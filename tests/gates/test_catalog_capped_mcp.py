"""A real MCP server's prompts follow the skills into the same 20 entries, with the drops named."""

from skillsplatform_client import Client
from tests.mcp_prompts import discover, over_http, prompt_server


def test_catalog_capped_mcp(live_server, world):
    skills = [*(f"skill-{number}" for number in range(14)), "docs-p00"]
    for name in skills:
        world.add_skill(name)
    world.enable(*skills)
    texts = {f"p{number:02}": "A prompt's text." for number in range(25)}
    prompts = [f"docs-{name}" for name in texts]

    with Client(live_server.url, world.runtime.secret) as client:
        sessions = []
        for listing in (texts, dict(reversed(texts.items()))):
            with over_http(prompt_server(listing)) as url:
                sessions.append(client.open("support", mcp_prompts=discover(docs=url).prompts))
        first, second = sessions

        assert first.catalog == second.catalog
        assert [entry.name for entry in first.catalog.entries] == [*skills, *prompts[1:6]]
        assert first.catalog.dropped == prompts[6:]
        assert first.catalog.shadowed == ["docs-p00"]
        assert "A prompt's text." not in first.prefix
        assert first.load("docs-p00").text.endswith("Check the order, then refund it.\n")
        assert "(not_in_catalog)" in first.run().call("skill_load", {"name": prompts[6]})
