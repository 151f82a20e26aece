"""An async agent with a tool of its own, and an MCP server whose prompts join its skills.

Set SKILLS_URL, SKILLS_TOKEN and OPENAI_API_KEY.
"""

import asyncio

import mcp
from mcp.server import MCPServer
from pydantic_ai import Agent

from skillsplatform_client import AsyncClient
from skillsplatform_client.mcp import discover_prompts
from skillsplatform_client.pydantic_ai import Skills

# In place of this one, `mcp.Client` also takes a server's URL or the command that starts it.
handbook = MCPServer("handbook")
agent = Agent("openai-chat:gpt-5.4", instructions="You answer support requests.")


@handbook.prompt()
def tone() -> str:
    """How to word a reply to a customer."""
    return "Say what you did first. Keep it to three sentences."


@agent.tool_plain
def order_status(order: int) -> str:
    """Whether an order has been delivered."""
    return "delivered"


async def main() -> None:
    async with AsyncClient() as client, mcp.Client(handbook) as connection:
        found = await discover_prompts({"handbook": connection})
        session = await client.open(
            "support",
            available_tools=["order_status"],
            # No outsider can word this tool's results, so the agent may still propose after it.
            trusted_tools=["order_status"],
            mcp_prompts=found.prompts,
        )
        skills = Skills(session, origin="user")
        result = await agent.run("Refund order 1042.", capabilities=[skills])
        print(result.output)


asyncio.run(main())
