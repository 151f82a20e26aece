"""Answering one request with the SDK's server.

Nothing is kept between requests, so any worker can answer any of them. The SDK runs on an event
loop of its own, and `sync_to_async` brings each service call back to the request's thread and
its database connection.
"""

from asyncio import Queue
from collections.abc import Mapping

from asgiref.sync import async_to_sync
from django.conf import settings
from django.http import HttpResponse
from mcp.server import Server, apply_extensions
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from starlette.types import Message

from accounts.actors import Actor
from skillsplatform.api.mcp.files import SkillFiles
from skillsplatform.api.mcp.tools import INSTRUCTIONS, Tools


def answer(actor: Actor, headers: Mapping[str, str], body: bytes) -> HttpResponse:
    tools, files = Tools(actor), SkillFiles(actor)
    server = Server(
        "skillsplatform",
        version=str(settings.SPECTACULAR_SETTINGS["VERSION"]),
        instructions=INSTRUCTIONS,
        on_list_tools=tools.list,
        on_call_tool=tools.call,
        on_list_resources=files.list_resources,
        on_read_resource=files.read,
    )
    apply_extensions(server, [files.extension()])
    # Django has already held the Host header to ALLOWED_HOSTS.
    security = TransportSecuritySettings(
        validate_host=False, allowed_origins=settings.CSRF_TRUSTED_ORIGINS
    )
    manager = StreamableHTTPSessionManager(
        server, json_response=True, stateless=True, security_settings=security
    )
    return _post(manager, headers, body)


@async_to_sync
async def _post(
    manager: StreamableHTTPSessionManager, headers: Mapping[str, str], body: bytes
) -> HttpResponse:
    scope = {
        "type": "http",
        "method": "POST",
        "path": "/mcp",
        "query_string": b"",
        "headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()],
    }
    incoming: Queue[Message] = Queue()
    incoming.put_nowait({"type": "http.request", "body": body})
    response = HttpResponse()

    async def send(message: Message) -> None:
        if message["type"] == "http.response.start":
            response.status_code = message["status"]
            response["Content-Type"] = "text/plain"
            for name, value in message["headers"]:
                response[name.decode()] = value.decode()
        else:
            response.write(message.get("body", b""))

    async with manager.run():
        await manager.handle_request(scope, incoming.get, send)
    return response
