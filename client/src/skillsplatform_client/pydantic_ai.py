"""A session's skills for a pydantic-ai agent. Needs the extra `pydantic-ai`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Self

from pydantic_ai import AgentRunResult, DeferredToolRequests, RunContext, ToolDefinition, messages
from pydantic_ai.capabilities import AbstractCapability, WrapRunHandler
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.toolsets import AbstractToolset, ToolsetTool
from pydantic_core import SchemaValidator, core_schema

from ._adapters import (
    ATTACHMENT,
    CITATION,
    Adapter,
    Called,
    Entered,
    Event,
    Returned,
    Said,
    Turn,
    since_prompt,
)

__all__ = ["Skills"]

# The run checks the arguments, and words its own refusals.
_ANY_ARGUMENTS = SchemaValidator(core_schema.any_schema())
# Parts that the model, the host or the framework wrote. Any other kind counts as outside text.
_OWN_PARTS = {
    "system-prompt",
    "thinking",
    "retry-feedback",
    "instruction-baseline",
    "instruction-delta",
    "model-settings-delta",
    "tool-availability-delta",
    "capability-load-delta",
}


@dataclass
class Skills(Adapter, AbstractCapability[Any]):
    """Adds the session's catalog and toolset to an agent, tracks trust, and reports each run.

    `origin` is as for `Session.run`. With `transcript=False`, the messages stay with the host,
    and no background review can learn from them.
    """

    _turn: Turn = field(init=False, repr=False, compare=False)

    @classmethod
    def get_serialization_name(cls) -> None:
        """A live session cannot be written in an agent's spec."""

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        copy = replace(self)
        copy._turn = Turn(self, ctx.run_id)
        return copy

    def get_instructions(self) -> str | None:
        return self.session.prefix or None

    def get_toolset(self) -> AbstractToolset[Any]:
        return _Toolset(self)

    async def wrap_run(
        self, ctx: RunContext[Any], *, handler: WrapRunHandler
    ) -> AgentRunResult[Any]:
        # Noted now as well as at each call, since a history processor may summarise it away.
        self._turn.see(_events(ctx.messages))
        earlier = since_prompt(_events(ctx.messages))
        kinds = [type(event) for event in earlier]
        if kinds.count(Called) > kinds.count(Returned):
            self._turn.resume(earlier)
        async with self._turn:
            result = await handler()
            self._turn.paused = isinstance(result.output, DeferredToolRequests)
            self._turn.see(_events(result.all_messages()))
            self._turn.record(_events(result.new_messages()))
        return result

    async def after_model_request(
        self,
        ctx: RunContext[Any],
        *,
        request_context: ModelRequestContext,
        response: messages.ModelResponse,
    ) -> messages.ModelResponse:
        # What a model is sent or answers may never reach the history, or be trimmed from it.
        self._turn.see(_events([*request_context.messages, response]))
        for part in response.parts:
            if isinstance(part, messages.NativeToolCallPart):
                self._turn.count(part.tool_name)
        return response

    async def before_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: messages.ToolCallPart,
        tool_def: ToolDefinition,
        args: dict[str, Any],
    ) -> dict[str, Any]:
        self._turn.count(call.tool_name)
        return args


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
        self._skills._turn.see(_events(ctx.messages))
        return await self._skills._turn.acall(name, tool_args)


_TYPED = (str, messages.TextContent, messages.CachePoint)


def _items(part: messages.UserPromptPart) -> Iterable[messages.UserContent]:
    return [part.content] if isinstance(part.content, str) else part.content


def _events(history: Iterable[messages.ModelMessage]) -> Iterator[Event]:
    for part in (part for message in history for part in message.parts):
        match part:
            case messages.UserPromptPart():
                texts = (getattr(item, "content", item) for item in _items(part))
                yield Said("user", "\n".join(text for text in texts if isinstance(text, str)))
                if not all(isinstance(item, _TYPED) for item in _items(part)):
                    yield ATTACHMENT
            case messages.TextPart():
                yield Said("assistant", part.content)
                if part.citations:
                    yield CITATION
            case messages.BaseToolCallPart():
                yield Called(part.tool_name, part.args)
            case messages.BaseToolReturnPart():
                yield Returned(part.tool_name, part.model_response_str())
            case _ if part.part_kind not in _OWN_PARTS:
                yield Entered(part.part_kind)
