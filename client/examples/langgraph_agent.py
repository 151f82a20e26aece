"""A LangGraph agent with a tool of its own. Any other graph is watched in the same way.

Set SKILLS_URL, SKILLS_TOKEN and OPENAI_API_KEY.
"""

from langchain.agents import create_agent

from skillsplatform_client import Client
from skillsplatform_client.langgraph import Skills


def order_status(order: int) -> str:
    """Whether an order has been delivered."""
    return "delivered"


with Client() as client:
    # No outsider can word this tool's results, so the agent may still propose after it.
    session = client.open("support", trusted_tools=["order_status"])
    skills = Skills(session, origin="user")
    graph = create_agent(
        "openai:gpt-5.4",
        tools=[order_status, *skills.tools],
        system_prompt=f"You answer support requests.\n\n{session.prefix}",
    )
    prompt = {"role": "user", "content": "Refund order 1042."}
    print(skills.watch(graph).invoke({"messages": [prompt]})["messages"][-1].text)
