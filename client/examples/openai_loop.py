"""A plain Chat Completions loop. Set SKILLS_URL, SKILLS_TOKEN and OPENAI_API_KEY."""

from typing import Any

from openai import OpenAI, omit

from skillsplatform_client import Client

model = OpenAI()
session = Client().open("support")
messages: list[Any] = [
    {"role": "system", "content": f"You answer support requests.\n\n{session.prefix}"},
    {"role": "user", "content": "Refund order 1042."},
]

with session.run(origin="user", transcript=messages) as run:
    while True:
        completion = model.chat.completions.create(
            model="gpt-5.4", messages=messages, tools=session.openai_tools or omit
        )
        reply = completion.choices[0].message
        messages.append(reply)
        if not reply.tool_calls:
            break
        for call in reply.tool_calls:
            assert call.type == "function"
            # None means that the tool is not the platform's: run your own after the `or`.
            text = run.call(call.function.name, call.function.arguments) or "No such tool."
            messages.append({"role": "tool", "tool_call_id": call.id, "content": text})

print(reply.content)
