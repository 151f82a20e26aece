"""The two tools. There is no `skill_manage`: a stock client cannot attest a turn's trust."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from asgiref.sync import sync_to_async
from mcp import MCPError, types
from mcp.server import ServerRequestContext
from rest_framework import serializers

from accounts.actors import Actor
from accounts.errors import Refusal
from skills.sessions.loading import load
from skills.sessions.opening import open_session
from skills.sessions.tools import LOAD_TOOL
from skillsplatform.api.base import validated
from skillsplatform.api.fields import Identifier, Text
from skillsplatform.api.problems import as_refusal
from skillsplatform.api.session_shapes import Shape, UnloadSerializer

INSTRUCTIONS = (
    "This server holds the skills (approved procedures) for your work. Call session_open once, "
    "before your first task, to see them. When a task fits one, read it with skill_load."
)
# They write only the platform's own record of reads, so a host need not ask before each call.
READ_ONLY = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
SESSION_ID = {"type": "string", "description": "The session_id that session_open gave."}
AGENT = {"type": "string", "description": "The name of the agent that you act as."}


class OpenArguments(Shape):
    agent = Identifier(required=False, allow_null=True)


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


def _result(text: str, *, is_error: bool = False, **facts: str) -> types.CallToolResult:
    """`facts` are for programs. A host could show structured content in place of `text`."""
    return types.CallToolResult(
        content=[types.TextContent(text=text)],
        is_error=is_error,
        _meta={f"skillsplatform/{name}": value for name, value in facts.items()},
    )
