"""Answering one MCP request: the two tools, and skills as resources.

Nothing is kept between requests, so any worker can answer any of them. The SDK runs on an event
loop of its own, and `sync_to_async` brings each service call back to the request's thread and
its database connection.
"""

from asyncio import Queue
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, TypeVar
from uuid import UUID

from asgiref.sync import async_to_sync, sync_to_async
from django.conf import settings
from django.http import HttpResponse
from mcp import MCPError, types
from mcp.extensions.skills import types as wire
from mcp.extensions.skills.server import Skills
from mcp.server import Server, ServerRequestContext, apply_extensions
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from rest_framework import serializers
from starlette.types import Message

from accounts.actors import Actor
from core.refusals import Refusal
from skills.rawfiles import find_skill, list_skills, not_offered, read_directory, read_file
from skills.sessions.catalogs import LOAD_TOOL
from skills.sessions.loading import load
from skills.sessions.opening import open_session
from skillsplatform.api.base import Shape, validated
from skillsplatform.api.fields import OPTIONAL, Identifier, Text
from skillsplatform.api.problems import STATUS, as_refusal
from skillsplatform.api.sessions import UnloadSerializer

T = TypeVar("T")

# As JSON, a text can take 24 times its size in memory.
MAX_TEXT_BYTES = 4 * 1024 * 1024

INSTRUCTIONS = (
    "This server holds the skills (approved procedures) for your work. Call session_open once, "
    "before your first task, to see them. When a task fits one, read it with skill_load."
)
# They write only the platform's own record of reads, so a host need not ask before each call.
READ_ONLY = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
SESSION_ID = {"type": "string", "description": "The session_id that session_open gave."}
AGENT = {"type": "string", "description": "The name of the agent that you act as."}


@dataclass(frozen=True, slots=True)
class SkillFiles:
    actor: Actor

    def extension(self) -> Skills:
        return Skills(list_skills=self.list, get_skill=self.get, read_directory=self.read_directory)

    async def list(
        self, context: ServerRequestContext, params: wire.ListSkillsRequestParams
    ) -> wire.ListSkillsResult:
        listings = await self._call(list_skills)
        return wire.ListSkillsResult(skills=[each.entry for each in listings])

    async def get(
        self, context: ServerRequestContext, params: wire.GetSkillRequestParams
    ) -> wire.GetSkillResult:
        entry = (await self._call(find_skill, uri=params.uri)).listing.entry
        if entry.uri != params.uri:
            raise _protocol_error(not_offered())
        return wire.GetSkillResult(skill=entry)

    async def read_directory(
        self, context: ServerRequestContext, params: wire.ReadResourceDirectoryRequestParams
    ) -> wire.ReadResourceDirectoryResult:
        children = await self._call(read_directory, uri=params.uri)
        return wire.ReadResourceDirectoryResult(resources=[*children])

    async def list_resources(
        self, context: ServerRequestContext, params: types.PaginatedRequestParams | None
    ) -> types.ListResourcesResult:
        """Each SKILL.md. Hosts ask as they connect, so a token with no agent gets no error."""
        listings = await self._call(list_skills) if self.actor.bound_agent else []
        return types.ListResourcesResult(resources=[each.skill_md for each in listings])

    async def read(
        self, context: ServerRequestContext, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        uri = params.uri
        resource, file = await self._call(read_file, uri=uri)
        mime_type = resource.mime_type
        contents: types.TextResourceContents | types.BlobResourceContents
        if len(file.content) > MAX_TEXT_BYTES or file.text is None:
            blob = b64encode(file.content).decode()
            contents = types.BlobResourceContents(uri=uri, mime_type=mime_type, blob=blob)
        else:
            # `file.text` drops a byte order mark, which the digest covers.
            text = file.content.decode()
            contents = types.TextResourceContents(uri=uri, mime_type=mime_type, text=text)
        return types.ReadResourceResult(contents=[contents])

    async def _call(self, service: Callable[..., T], **arguments: str) -> T:
        try:
            return await sync_to_async(service)(actor=self.actor, **arguments)
        except Exception as error:
            raise _protocol_error(error) from None


class OpenArguments(Shape):
    agent = Identifier(**OPTIONAL)


class LoadArguments(UnloadSerializer):
    session_id = Text(error_messages={"required": "Call session_open first, to get one."})

    def validate_session_id(self, text: str) -> UUID:
        try:
            return UUID(text)
        except ValueError:
            raise serializers.ValidationError("Must be the id that session_open gave.") from None


@dataclass(frozen=True, slots=True)
class Tools:
    actor: Actor

    async def list(
        self, context: ServerRequestContext, params: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[self._open_tool(), self._load_tool()])

    async def call(
        self, context: ServerRequestContext, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        tool = {"session_open": self._open, LOAD_TOOL["name"]: self._load}.get(params.name)
        if tool is None:
            raise MCPError(types.INVALID_PARAMS, "The only tools are session_open and skill_load.")
        try:
            return await sync_to_async(tool)(params.arguments or {})
        except Exception as error:
            refusal = as_refusal(error)
            return _result(refusal.detail, is_error=True, code=refusal.code)

    def _open_tool(self) -> types.Tool:
        properties = {} if self.actor.bound_agent else {"agent": AGENT}
        return types.Tool(
            name="session_open",
            description=(
                "Get the catalog of skills for your work, and the session_id that skill_load "
                "needs. Call it once in a conversation, before your first task."
            ),
            input_schema={
                "type": "object",
                "properties": properties,
                "required": [*properties],
                "additionalProperties": False,
            },
            annotations=READ_ONLY,
        )

    def _load_tool(self) -> types.Tool:
        schema = LOAD_TOOL["input_schema"]
        return types.Tool(
            name=LOAD_TOOL["name"],
            description=LOAD_TOOL["description"],
            input_schema={
                **schema,
                "properties": {"session_id": SESSION_ID, **schema["properties"]},
                "required": ["session_id", *schema["required"]],
            },
            annotations=READ_ONLY,
        )

    def _open(self, arguments: dict[str, Any]) -> types.CallToolResult:
        agent = validated(OpenArguments, arguments).get("agent", self.actor.bound_agent)
        if not agent:
            raise Refusal(
                "invalid_request",
                "Give `agent`, the name of the agent that you act as. If you do not know it, "
                "ask the user.",
            )
        session = open_session(actor=self.actor, agent=agent)
        catalog = session.catalog.text or "This agent has no skills. Carry on without any."
        return _result(f"session_id: {session.id}\n\n{catalog}", session_id=str(session.id))

    def _load(self, arguments: dict[str, Any]) -> types.CallToolResult:
        return _result(load(actor=self.actor, **validated(LoadArguments, arguments)).text or "")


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


def _protocol_error(error: Exception) -> MCPError:
    refusal = as_refusal(error)
    ours = STATUS[refusal.code] >= HTTPStatus.INTERNAL_SERVER_ERROR
    code = types.INTERNAL_ERROR if ours else types.INVALID_PARAMS
    return MCPError(code, refusal.detail, {"code": refusal.code})


def _result(text: str, *, is_error: bool = False, **facts: str) -> types.CallToolResult:
    """`facts` are for programs. A host could show structured content in place of `text`."""
    return types.CallToolResult(
        content=[types.TextContent(text=text)],
        is_error=is_error,
        _meta={f"skillsplatform/{name}": value for name, value in facts.items()},
    )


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
