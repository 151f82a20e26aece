"""A plain Messages loop. Set SKILLS_URL, SKILLS_TOKEN and ANTHROPIC_API_KEY."""

from typing import Any

from anthropic import Anthropic

from skillsplatform_client import Client

model = Anthropic()
session = Client().open("support")
messages: list[Any] = [{"role": "user", "content": "Refund order 1042."}]

with session.run(origin="user", transcript=messages) as run:
    while True:
        reply = model.messages.create(
            model="claude-sonnet-5-5",
            max_tokens=4096,
            system=f"You answer support requests.\n\n{session.prefix}",
            messages=messages,
            tools=session.anthropic_tools,
        )
        messages.append({"role": "assistant", "content": reply.content})
        results = [
            {
                "type": "tool_result",
                "tool_use_id": block.id,
                # None means that the tool is not the platform's: run your own after the `or`.
                "content": run.call(block.name, block.input) or "No such tool.",
            }
            for block in reply.content
            if block.type == "tool_use"
        ]
        if not results:
            break
        messages.append({"role": "user", "content": results})

print("".join(block.text for block in reply.content if block.type == "text"))
