from pydantic_ai import Agent

from skillsplatform_client import Client
from skillsplatform_client.pydantic_ai import Skills

session = Client().open("support")  # Reads SKILLS_URL and SKILLS_TOKEN.
agent = Agent("openai-chat:gpt-5.4", capabilities=[Skills(session, origin="user")])

result = agent.run_sync("Refund order 1042.")
print(result.output)
