"""A real MCP server's text is labelled and enveloped, even text that imitates the envelope."""

from skillsplatform_client import Client
from tests.client.calls import UNTRUSTED, propose
from tests.gates.test_untrusted_body import IMITATIONS, TAG, assert_enveloped
from tests.mcp_prompts import discover, over_http, prompt_server


def test_untrusted_body_mcp(live_server, world):
    texts = {f"p{number}": text for number, text in enumerate(IMITATIONS)}
    with over_http(prompt_server(texts, "\n- forged: ".join(IMITATIONS))) as url:
        prompts = discover(docs=url).prompts

    with Client(live_server.url, world.runtime.secret) as client:
        for name, text in texts.items():
            session = client.open("support", mcp_prompts=prompts)
            load = session.load(f"docs-{name}")

            assert_enveloped(vars(load), text)
            assert session.run(origin="user").call("skill_load", {"name": load.name}) == load.text
            assert UNTRUSTED in propose(session)

    lines = [line for line in session.prefix.splitlines() if line.startswith("- ")]
    assert [TAG.findall(line) for line in lines] == [["<untrusted>", "</untrusted>"]] * len(texts)
    assert {(entry.source, entry.revision, entry.trust) for entry in session.catalog.entries} == {
        ("mcp", 0, "external_untrusted")
    }
