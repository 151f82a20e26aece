"""A session's skills for the OpenAI Agents SDK. Needs the extra `openai-agents`."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, TypeVar

import agents
from agents import Agent, FunctionTool, Handoff, RunConfig, RunContextWrapper, Runner, RunState
from agents.run import CallModelData, ModelInputData
from agents.tool_context import ToolContext
from pydantic import BaseModel

from ._adapters import (
    ATTACHMENT,
    CITATION,
    COMPACTION,
    STORED_HISTORY,
    Adapter,
    Called,
    Entered,
    Event,
    Returned,
    Said,
    Turn,
    prompt_in,
)
from ._shapes import Tool

__all__ = ["Skills"]

T = TypeVar("T")
Input = str | list[agents.TResponseInputItem] | RunState[Any]

_NAMED_CALLS = {"function_call", "custom_tool_call"}
_TYPED = {"input_text", "output_text", "text", "refusal"}


class Skills(Adapter):
    """Runs agents in `Runner`'s place: it gives them skills, tracks trust and reports each run.

    `origin` is as for `Session.run`. With `transcript=False`, the messages stay with the host,
    and no background review can learn from them.
    """

    def equip(self, agent: Agent[T]) -> Agent[T]:
        """Return a copy with the catalog and the tools. The starting agent gets them anyway."""
        if _is_equipped(agent):
            return agent

        async def instructions(context: RunContextWrapper[T], _: Agent[T]) -> str:
            parts = [await agent.get_system_prompt(context), self.session.prefix]
            return "\n\n".join(filter(None, parts))

        tools = [
            FunctionTool(
                tool.name,
                tool.description,
                tool.input_schema,
                _Answer(self, tool),
                strict_json_schema=False,
            )
            for tool in self.session.tools
        ]
        return agent.clone(instructions=instructions, tools=[*agent.tools, *tools])

    async def run(self, agent: Agent[Any], input: Input, **options: Any) -> agents.RunResult:
        """As `Runner.run`. The option `run_id` names the run, so that it can be scored later."""
        watch = _Watch(self, agent, input, options)
        async with watch.turn:
            result = await Runner.run(self.equip(agent), input, **watch.options)
            watch.finished(result)
        return result

    def run_sync(self, agent: Agent[Any], input: Input, **options: Any) -> agents.RunResult:
        watch = _Watch(self, agent, input, options)
        with watch.turn:
            result = Runner.run_sync(self.equip(agent), input, **watch.options)
            watch.finished(result)
        return result

    @asynccontextmanager
    async def run_streamed(
        self, agent: Agent[Any], input: Input, **options: Any
    ) -> AsyncIterator[agents.RunResultStreaming]:
        """As `Runner.run_streamed`. Leaving the block before the stream's end cancels the run."""
        watch = _Watch(self, agent, input, options)
        result = Runner.run_streamed(self.equip(agent), input, **watch.options)
        error: BaseException | None = None
        try:
            yield result
        except BaseException as raised:
            error = raised
            raise
        finally:
            watch.finished(result)
            error = error or result.run_loop_exception
            if result.final_output is None and not result.interruptions:
                result.cancel()
                error = error or asyncio.CancelledError()
            await watch.turn.aend(error)


def _is_equipped(agent: Agent[Any]) -> bool:
    return any(isinstance(getattr(tool, "on_invoke_tool", None), _Answer) for tool in agent.tools)


class _Answer:
    """A tool of the platform. It works only in a run that its session's adapter watches."""

    def __init__(self, skills: Skills, tool: Tool) -> None:
        self.session, self.name = skills.session, tool.name

    async def __call__(self, context: ToolContext[Any], arguments: str) -> str | None:
        watch = context.run_config and context.run_config.call_model_input_filter
        if not (isinstance(watch, _Watch) and watch.turn.session is self.session):
            raise agents.UserError(
                f"{self.name} was called in a run that its Skills cannot see. Start the run with "
                "skills.run, and give a sub-agent no run_config of its own."
            )
        return await watch.turn.acall(self.name, arguments)


class _Watch(agents.RunHooks[Any]):
    """One run's hooks. It is its input filter too, since sub-agents inherit that and no hook."""

    def __init__(
        self, skills: Skills, agent: Agent[Any], input: Input, options: dict[str, Any]
    ) -> None:
        # The SDK resumes with the state's own agents, whichever agent it is given.
        restored = input._starting_agent if isinstance(input, RunState) else None
        if restored and skills.session.tools and not _is_equipped(restored):
            raise agents.UserError(
                "This RunState's agent has no skills. Restore it with "
                "RunState.from_string(skills.equip(agent), ...), or from_json likewise."
            )
        self._resumed = restored is not None
        self.turn = Turn(skills, options.pop("run_id", None))
        self._reader = _Reader()
        self._reader.learn_handoffs(agent)
        self._agents: list[Agent[Any]] = []
        self._hooks: agents.RunHooks[Any] = options.get("hooks") or agents.RunHooks()
        config = options.get("run_config") or {}
        config = RunConfig(**config) if isinstance(config, dict) else config
        self._filter = config.call_model_input_filter
        config = replace(config, call_model_input_filter=self)
        self.options: dict[str, Any] = options | {"hooks": self, "run_config": config}
        elsewhere = options.get("previous_response_id") or options.get("conversation_id")
        if elsewhere or isinstance(input, RunState):
            self.turn.see([STORED_HISTORY])

    def finished(self, result: agents.RunResult | agents.RunResultStreaming) -> None:
        self.turn.paused = bool(result.interruptions)
        # A request for approval repeats its call.
        items = (item.raw_item for item in result.new_items if item.type != "tool_approval_item")
        events = list(self._reader.events(items))
        self.turn.see(events)
        record = self.turn.resume if self._resumed else self.turn.record
        record([*prompt_in(self._reader.events(result.input)), *events])

    async def __call__(self, data: CallModelData[Any]) -> ModelInputData:
        if not any(agent is data.agent for agent in self._agents):
            # A sub-agent's last results may reach no model, so all its tools count as used.
            self._reader.learn_handoffs(data.agent)
            self.turn.see(Entered(tool.name) for tool in data.agent.tools)
            self.turn.see(Entered("mcp") for _ in data.agent.mcp_servers)
        self.turn.see(self._reader.events(data.model_data.input))
        filtered = self._filter(data) if self._filter else data.model_data
        sent = await filtered if inspect.isawaitable(filtered) else filtered
        self.turn.see(self._reader.events(sent.input))
        return sent

    async def on_agent_start(self, context: Any, agent: Agent[Any]) -> None:
        self._agents.append(agent)
        self._reader.learn_handoffs(agent)
        await self._hooks.on_agent_start(context, agent)

    async def on_llm_end(self, context: Any, agent: Any, response: agents.ModelResponse) -> None:
        events = list(self._reader.events(response.output))
        self.turn.see(events)
        for event in events:
            if isinstance(event, Called):
                self.turn.count(event.tool)
        await self._hooks.on_llm_end(context, agent, response)

    async def on_tool_start(self, context: Any, agent: Any, tool: agents.Tool) -> None:
        if isinstance(tool, FunctionTool):
            self.turn.see([Entered(tool.name)])
        await self._hooks.on_tool_start(context, agent, tool)

    async def on_handoff(self, context: Any, from_agent: Any, to_agent: Any) -> None:
        self._reader.handed_off = True
        await self._hooks.on_handoff(context, from_agent, to_agent)

    async def on_llm_start(self, *args: Any, **kwargs: Any) -> None:
        await self._hooks.on_llm_start(*args, **kwargs)

    async def on_tool_end(self, *args: Any, **kwargs: Any) -> None:
        await self._hooks.on_tool_end(*args, **kwargs)

    async def on_agent_end(self, *args: Any, **kwargs: Any) -> None:
        await self._hooks.on_agent_end(*args, **kwargs)


class _Reader:
    """Reads the items of the Responses API. A kind that it does not know is outside text."""

    def __init__(self) -> None:
        self.handed_off = False
        self._handoffs: set[str] = set()
        self._tools: dict[str, str] = {}
        """Names by call id, since a result gives only the id."""

    def learn_handoffs(self, agent: Agent[Any]) -> None:
        """Note an agent's handoffs. The SDK words their results, so those are no outside text."""
        for target in agent.handoffs:
            if isinstance(target, Handoff):
                self._handoffs.add(target.tool_name)
            elif (name := Handoff.default_tool_name(target)) not in self._handoffs:
                self._handoffs.add(name)
                self.learn_handoffs(target)

    def events(self, items: str | Iterable[Any]) -> Iterator[Event]:
        listed: Any = [{"role": "user", "content": items}] if isinstance(items, str) else items
        for each in listed:
            item = each.model_dump(exclude_none=True) if isinstance(each, BaseModel) else each
            kind = item.get("type") or ("message" if "role" in item else "item_reference")
            if kind == "message":
                yield from self._message(item)
            elif kind.endswith("_call"):
                yield from self._call(kind, item)
            elif kind.endswith("_call_output"):
                tool = self._tools.get(item.get("call_id", "")) or kind.removesuffix("_call_output")
                if tool not in self._handoffs:
                    yield Returned(tool, str(item.get("output")))
            elif kind != "reasoning":
                yield Entered(kind)

    def _call(self, kind: str, item: Mapping[str, Any]) -> Iterator[Event]:
        # A remote server names its own tools, so a hosted one goes by its kind.
        tool = item["name"] if kind in _NAMED_CALLS else kind.removesuffix("_call")
        self._tools[item.get("call_id", "")] = tool
        if tool not in self._handoffs:
            # Some model servers repeat call ids, so a result alone may not name its tool.
            yield Entered(tool)
            yield Called(tool, item.get("arguments") or item.get("action") or item.get("input"))
        if kind not in _NAMED_CALLS:
            yield Returned(tool, str(item.get("output") or item.get("results") or ""))

    def _message(self, item: Mapping[str, Any]) -> Iterator[Event]:
        content = item.get("content") or ""
        parts = [{"type": "text", "text": content}] if isinstance(content, str) else content
        text = "\n".join(part["text"] for part in parts if "text" in part)
        if item["role"] in {"user", "assistant"}:
            yield Said(item["role"], text)
        elif item["role"] not in {"system", "developer"}:
            yield Entered(item["role"])
        if any(part.get("type") not in _TYPED for part in parts):
            yield ATTACHMENT
        if any(part.get("annotations") for part in parts):
            yield CITATION
        # A handoff may fold the conversation into one message. This run saw what its own folded.
        if not self.handed_off and agents.get_conversation_history_wrappers()[0] in text:
            yield COMPACTION
