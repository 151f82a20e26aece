"""A session's skills for a pydantic-ai agent. Needs the extra `pydantic-ai`."""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Self

import anyio
from pydantic_ai import AgentRunResult, RunContext, ToolDefinition, messages
from pydantic_ai.capabilities import AbstractCapability, WrapRunHandler
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.toolsets import AbstractToolset, ToolsetTool
from pydantic_core import SchemaValidator, core_schema

from ._arguments import ALLOWED
from ._clients import AsyncRun, AsyncSession, Run, Session
from ._shapes import LOAD_TOOL

__all__ = ["Skills"]

# The run checks the arguments, and words its own refusals.
_ANY_ARGUMENTS = SchemaValidator(core_schema.any_schema())
# Parts that the model, the host or the framework wrote. Any other kind counts as outside text.
_OWN_PARTS = {
    "system-prompt",
    "text",
    "thinking",
    "tool-call",
    "builtin-tool-call",
    "retry-feedback",
    "instruction-baseline",
    "instruction-delta",
    "model-settings-delta",
    "tool-availability-delta",
    "capability-load-delta",
}


@dataclass
class Skills(AbstractCapability[Any]):
    """Adds the session's catalog and toolset to an agent, tracks trust, and reports each run.

    `origin` is as for `Session.run`. With `transcript=False`, the messages stay with the host,
    and no background review can learn from them.
    """

    session: Session | AsyncSession
    _: KW_ONLY
    origin: str | None = None
    transcript: bool = True
    _run: Run | AsyncRun = field(init=False, repr=False, compare=False)
    _messages: list[object] = field(init=False, repr=False, default_factory=list)

    @classmethod
    def get_serialization_name(cls) -> None:
        """A live session cannot be written in an agent's spec."""

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        copy = replace(self)
        transcript = copy._messages if self.transcript else None
        copy._run = self.session.run(origin=self.origin, transcript=transcript, run_id=ctx.run_id)
        return copy

    def get_instructions(self) -> str | None:
        return self.session.prefix or None

    def get_toolset(self) -> AbstractToolset[Any]:
        return _Toolset(self)

    async def wrap_run(
        self, ctx: RunContext[Any], *, handler: WrapRunHandler
    ) -> AgentRunResult[Any]:
        # Noted now as well as at each call, since a history processor may summarise it away.
        self._note(ctx.messages)
        try:
            result = await handler()
        except BaseException as error:
            await self._end(error)
            raise
        self._note(result.all_messages())
        self._messages.extend(_as_chat(result.new_messages()))
        await self._end(None)
        return result

    async def after_model_request(
        self,
        ctx: RunContext[Any],
        *,
        request_context: ModelRequestContext,
        response: messages.ModelResponse,
    ) -> messages.ModelResponse:
        # What a model is sent or answers may never reach the history, or be trimmed from it.
        self._note([*request_context.messages, response])
        for part in response.parts:
            if isinstance(part, messages.NativeToolCallPart) and part.tool_name not in ALLOWED:
                await self._call(part.tool_name, part.args)
        return response

    async def before_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: messages.ToolCallPart,
        tool_def: ToolDefinition,
        args: dict[str, Any],
    ) -> dict[str, Any]:
        if call.tool_name not in ALLOWED:
            await self._call(call.tool_name, args)
        return args

    def _note(self, history: Iterable[messages.ModelMessage]) -> None:
        for part in (part for message in history for part in message.parts):
            if isinstance(part, messages.BaseToolReturnPart):
                self.session.saw(part.tool_name)
                if part.tool_name == LOAD_TOOL:
                    self.session._trust.saw_load(str(part.content))
            elif isinstance(part, messages.TextPart) and part.citations:
                # Models that search by themselves leave no other trace of it.
                self.session.saw("citation")
            elif isinstance(part, messages.UserPromptPart):
                if not all(isinstance(item, _TYPED) for item in _items(part)):
                    self.session.saw("attachment")
            elif part.part_kind not in _OWN_PARTS:
                self.session.saw(part.part_kind)

    async def _call(self, tool: str, arguments: object) -> str | None:
        if isinstance(self._run, AsyncRun):
            return await self._run.call(tool, arguments)
        return await anyio.to_thread.run_sync(self._run.call, tool, arguments)

    async def _end(self, error: BaseException | None) -> None:
        if isinstance(self._run, AsyncRun):
            await self._run.__aexit__(None, error, None)
        else:
            with anyio.CancelScope(shield=True):
                await anyio.to_thread.run_sync(self._run.__exit__, None, error, None)


class _Toolset(AbstractToolset[Any]):
    def __init__(self, skills: Skills) -> None:
        self._skills = skills

    @property
    def id(self) -> str:
        return "skillsplatform"

    async def get_tools(self, ctx: RunContext[Any]) -> dict[str, ToolsetTool[Any]]:
        return {
            tool.name: ToolsetTool(
                toolset=self,
                tool_def=ToolDefinition(
                    name=tool.name,
                    description=tool.description,
                    parameters_json_schema=tool.input_schema,
                ),
                max_retries=ctx.max_retries,
                args_validator=_ANY_ARGUMENTS,
            )
            for tool in self._skills.session.tools
        }

    async def call_tool(
        self, name: str, tool_args: dict[str, Any], ctx: RunContext[Any], tool: ToolsetTool[Any]
    ) -> str | None:
        self._skills._note(ctx.messages)
        return await self._skills._call(name, tool_args)


_TYPED = (str, messages.TextContent, messages.CachePoint)


def _items(part: messages.UserPromptPart) -> Iterable[messages.UserContent]:
    return [part.content] if isinstance(part.content, str) else part.content


def _as_chat(history: Iterable[messages.ModelMessage]) -> Iterator[dict[str, Any]]:
    """What was said and done, in the Chat Completions shape that the server reads."""
    for part in (part for message in history for part in message.parts):
        match part:
            case messages.UserPromptPart():
                texts = (getattr(item, "content", item) for item in _items(part))
                yield {"role": "user", "content": "\n".join(t for t in texts if isinstance(t, str))}
            case messages.TextPart():
                yield {"role": "assistant", "content": part.content}
            case messages.BaseToolCallPart():
                call = {"name": part.tool_name, "arguments": part.args}
                yield {"role": "assistant", "tool_calls": [{"function": call}]}
            case messages.BaseToolReturnPart():
                yield {"role": "tool", "name": part.tool_name, "content": part.model_response_str()}
