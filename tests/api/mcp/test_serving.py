"""`/mcp` in a real `serve`."""

import asyncio
import itertools
from pathlib import Path

from mcp.extensions.skills.client import SkillsClientExtension

from tests.api.mcp.clients import MODES, connected, session_id_in, text_of, tool_error
from tests.world import ok, skill_md

SKILLS = ["refunds", "returns", "escalation"]


async def use(url, token, protocol, agent):
    async with connected(f"{url}/mcp?agent={agent}", token, protocol) as client:
        session = session_id_in(await client.call_tool("session_open"))
        loads = await asyncio.gather(
            *(
                client.call_tool("skill_load", {"session_id": session, "name": f"{agent}-{name}"})
                for name in SKILLS
            )
        )
        [refused] = [load for load in loads if load.is_error]
        tool_error(refused, "load_limit")
        assert all(f"Skill: {agent}-" in text_of(load) for load in loads if load is not refused)

        extension = client.extension(SkillsClientExtension)
        skills = (await extension.list_skills()).skills
        texts = [(await extension.read_file(skill)).text for skill in skills]
        assert texts == [skill_md(f"{agent}-{name}") for name in SKILLS]
        return session


def test_twenty_clients_at_once_each_get_their_own_agent_and_budget(deployment, tmp_path):
    agents = {agent: [f"{agent}-{name}" for name in SKILLS] for agent in ("support", "billing")}
    for name in itertools.chain(*agents.values()):
        Path(tmp_path, "skills", name).mkdir(parents=True)
        Path(tmp_path, "skills", name, "SKILL.md").write_text(skill_md(name))
    commands = [
        ["tenant", "create", "acme"],
        ["skill", "import", "--tenant=acme", str(tmp_path / "skills")],
        *(
            ["agent", "set", "--tenant=acme", agent, *(f"--skill={name}" for name in names)]
            for agent, names in agents.items()
        ),
        ["token", "create", "--tenant=acme", "--service=runtime", "--scope=session.write"],
    ]
    # In one process, since starting each costs more than all that they do.
    script = f"from django.core.management import call_command as c\nfor a in {commands}: c(*a)"
    token = deployment.run("shell", "--no-imports", "-c", script).stdout.split()[-1]
    server = deployment.serve(workers=2)

    async def together():
        clients = list(itertools.product(MODES, agents)) * 5
        return await asyncio.gather(*(use(server.url, token, *client) for client in clients))

    sessions = asyncio.run(together())

    assert len(set(sessions)) == 20
    for session in sessions:
        assert len(ok(server.get(f"/api/v1/sessions/{session}", token=token))["loaded"]) == 2
    assert "Traceback" not in server.output


def test_start_up_does_not_import_the_sdk(embedded):
    script = (
        "import sys; from django.urls import resolve; from django.template import engines; "
        "resolve('/mcp'); resolve('/t/acme/connect'); engines['django']; "
        "print(sorted({'mcp', 'skillsplatform.api.mcp.view'} & set(sys.modules)))"
    )
    shell = embedded.run("shell", "--no-imports", "--command", script)
    assert shell.stdout.strip() == "['skillsplatform.api.mcp.view']"
