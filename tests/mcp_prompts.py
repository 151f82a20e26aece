"""Real MCP servers that offer prompts, for the client to discover."""

import socket
import threading
from contextlib import AsyncExitStack, contextmanager

import anyio
import mcp
import uvicorn
from mcp import types
from mcp.server import Server

from skillsplatform_client.mcp import discover_prompts

PAGE = 3


def prompt_server(texts, description="Look it up."):
    """Lists `texts` in pages. A text may be a content block, or an async function for one."""

    async def list_prompts(context, params):
        start = int(params.cursor) if params and params.cursor else 0
        names = list(texts)[start : start + PAGE]
        return types.ListPromptsResult(
            prompts=[types.Prompt(name=name, description=description) for name in names],
            next_cursor=str(start + PAGE) if start + PAGE < len(texts) else None,
        )

    async def get_prompt(context, params):
        content = texts[params.name]
        if callable(content):
            content = await content()
        if isinstance(content, str):
            content = types.TextContent(text=content)
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=content)])

    return Server("prompts", on_list_prompts=list_prompts, on_get_prompt=get_prompt)


@contextmanager
def over_http(server):
    """The server's address on a loopback port."""
    runner = uvicorn.Server(
        uvicorn.Config(server.streamable_http_app(), log_config=None, ws="none")
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=runner.run, args=[[listener]])
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        finally:
            runner.should_exit = True
            thread.join()


def discover(*, timeout=60, mode="auto", low_level=False, **servers):
    """Connect to each server or address with the SDK's client, and discover its prompts."""

    async def main():
        async with AsyncExitStack() as stack:
            connections = {}
            for name, server in servers.items():
                client = await stack.enter_async_context(mcp.Client(server, mode=mode))
                connections[name] = client.session if low_level else client
            return await discover_prompts(connections, timeout=timeout)

    return anyio.run(main)
