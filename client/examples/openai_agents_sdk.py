"""An agent of the OpenAI Agents SDK, with a tool of its own.

Set SKILLS_URL, SKILLS_TOKEN and OPENAI_API_KEY.
"""

from agents import Agent, RunConfig, function_tool

from skillsplatform_client import Client
from skillsplatform_client.openai_agents import Skills


@function_tool
def order_status(order: int) -> str:
    """Whether an order has been delivered."""
    return "delivered"


agent = Agent(
    "support", instructions="You answer support requests.", model="gpt-5.4", tools=[order_status]
)

with Client() as client:
    # No outsider can word this tool's results, so the agent may still propose after it.
    skills = Skills(client.open("support", trusted_tools=["order_status"]), origin="user")
    # The SDK's tracing would send OpenAI a copy of each skill that is loaded.
    config = RunConfig(tracing_disabled=True)
    print(skills.run_sync(agent, "Refund order 1042.", run_config=config).final_output)
