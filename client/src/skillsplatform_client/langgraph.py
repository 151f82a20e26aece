"""A session's skills for a LangGraph graph. Needs the extra `langgraph`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cached_property
from typing import Any, TypeVar
from uuid import UUID

from langchain_core.callbacks import (
    AsyncCallbackManagerForToolRun,
    CallbackManagerForToolRun,
)
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, LLMResult
from langchain_core.tools import BaseTool
from langgraph.callbacks import GraphCallbackHandler, GraphInterruptEvent, GraphResumeEvent
from langgraph.constants import START
from langgraph.errors import GraphInterrupt
from langgraph.pregel import Pregel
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
from ._clients import AsyncSession

__all__ = ["Skills"]

G = TypeVar("G", bound=Pregel[Any, Any, Any, Any])

# Blocks that the model wrote. Any other kind counts as outside text.
_OWN_BLOCKS = {"reasoning", "refusal", "tool_call", "tool_call_chunk", "invalid_tool_call"}
_STATE_DEPTH = 5


class Skills(Adapter):
    """Gives a graph the session's tools, tracks its trust, and reports each invocation.

    `origin` is as for `Session.run`. With `transcript=False`, the messages stay with the host,
    and no background review can learn from them.
    """

    @property
    def tools(self) -> list[BaseTool]:
        """The tools for the model and the tool node.

        Put `session.prefix` in the system prompt too.
        """
        return [
            _Tool(
                name=tool.name,
                description=tool.description,
                args_schema=tool.input_schema,
                watch=self._watch,
            )
            for tool in self.session.tools
        ]

    def watch(self, graph: G) -> G:
        """Return a watched copy of a compiled graph. The tools work only in one that is watched."""
        return graph.with_config(callbacks=[self._watch])

    @cached_property
    def _watch(self) -> "_Watch":
        return _AsyncWatch(self) if isinstance(self.session, AsyncSession) else _Watch(self)


class _Invocation(Turn):
    def __init__(self, skills: Skills, root: UUID) -> None:
        super().__init__(skills, str(root))
        self.root = root
        self.asked = False
        """Whether a model has been called."""
        self.tools: dict[UUID, str] = {}
        self.has_begun = False
        """Whether a node has started."""
        self.resumed = False


class _Watch(GraphCallbackHandler):
    """Callbacks reach every node, model, tool and retriever, in subgraphs and sub-agents too."""

    # An error here may mean that something went unseen.
    raise_error = True

    def __init__(self, skills: Skills) -> None:
        self._skills = skills
        self._turns: dict[UUID | None, _Invocation] = {}
        self._has_read_a_request = False
        self._users_words: set[str] = set()

    def turn_of(self, tool: str, run_id: UUID | None) -> Turn:
        if run_id not in self._turns:
            raise RuntimeError(
                f"{tool} was called in a graph that its Skills cannot see. "
                "Invoke what skills.watch(graph) returns."
            )
        if not self._has_read_a_request:
            # Resumed from a checkpoint, at a call that another process's model made.
            self._turns[run_id].see([STORED_HISTORY])
        return self._turns[run_id]

    def on_chain_start(self, serialized: Any, inputs: Any, *, run_id: UUID, **details: Any) -> None:
        parent = self._turns.get(details.get("parent_run_id"))
        turn = self._turns[run_id] = parent or _Invocation(self._skills, run_id)
        events = list(_events(_messages_in(inputs)))
        turn.see(events)
        if details.get("parent_run_id") == turn.root and details.get("name") != START:
            # The first node's state holds all that the user said. The graph wrote any more.
            words = {each.text for each in events if isinstance(each, Said) and each.role == "user"}
            if not turn.has_begun:
                self._users_words |= words
                if turn.resumed:
                    turn.resume(events)
            elif words - self._users_words:
                turn.see([Entered("node")])
            turn.has_begun = True

    def on_chat_model_start(
        self, serialized: Any, messages: list[list[BaseMessage]], *, run_id: UUID, **details: Any
    ) -> None:
        turn = self._join(run_id, details)
        events = [event for batch in messages for event in _events(batch)]
        turn.see(events)
        options = details.get("invocation_params") or {}
        if options.get("previous_response_id") or options.get("conversation"):
            turn.see([STORED_HISTORY])
        if turn.resumed and not turn.asked and any(isinstance(each, Said) for each in events):
            turn.resume(events)
        elif not turn.asked:
            turn.record(prompt_in(events))
        turn.asked = self._has_read_a_request = True

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **details: Any) -> None:
        replies = [each for batch in response.generations for each in batch]
        if turn := self._turns.get(run_id):
            events = list(_events(r.message for r in replies if isinstance(r, ChatGeneration)))
            turn.see(events)
            turn.record(events)
            # Only a vendor's own tool has a result in the model's reply.
            for event in events:
                if isinstance(event, Returned):
                    turn.count(event.tool)

    def on_tool_start(
        self, serialized: dict[str, Any], input_str: str, *, run_id: UUID, **details: Any
    ) -> None:
        turn = self._join(run_id, details)
        turn.tools[run_id] = serialized["name"]
        turn.count(serialized["name"])

    def on_tool_end(self, output: Any, *, run_id: UUID, **details: Any) -> None:
        turn = self._turns[run_id]
        turn.record([Returned(turn.tools[run_id], str(getattr(output, "content", output)))])

    def on_tool_error(self, error: BaseException, *, run_id: UUID, **details: Any) -> None:
        self.on_tool_end(repr(error), run_id=run_id)

    def on_retriever_start(
        self, serialized: Any, query: str, *, run_id: UUID, **details: Any
    ) -> None:
        self._join(run_id, details).see([Entered("retriever")])

    def on_interrupt(self, event: GraphInterruptEvent) -> None:
        if turn := self._turns.get(event.run_id):
            turn.paused = True

    def on_resume(self, event: GraphResumeEvent) -> None:
        if (turn := self._turns.get(event.run_id)) and turn.root == event.run_id:
            turn.resumed = True

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **details: Any) -> Any:
        if turn := self._ended(run_id, None):
            turn.end(None)

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **details: Any) -> Any:
        if turn := self._ended(run_id, error):
            turn.end(error)

    def _join(self, run_id: UUID, details: Mapping[str, Any]) -> _Invocation:
        turn = self._turns[run_id] = self._turns[details["parent_run_id"]]
        return turn

    def _ended(self, run_id: UUID, error: BaseException | None) -> Turn | None:
        """Return the turn, if this was the end of its whole graph."""
        turn = self._turns.get(run_id)
        if turn and isinstance(error, GraphInterrupt):
            turn.paused = True
        if turn is None or turn.root != run_id:
            return None
        for key, held in list(self._turns.items()):
            if held is turn:
                del self._turns[key]
        return turn


class _AsyncWatch(_Watch):
    async def on_chain_end(self, outputs: Any, *, run_id: UUID, **details: Any) -> None:
        if turn := self._ended(run_id, None):
            await turn.aend(None)

    async def on_chain_error(self, error: BaseException, *, run_id: UUID, **details: Any) -> None:
        if turn := self._ended(run_id, error):
            await turn.aend(error)


class _Tool(BaseTool):
    """The run checks the arguments, and words its own refusals."""

    watch: _Watch

    def _run(
        self, /, run_manager: CallbackManagerForToolRun | None = None, **arguments: Any
    ) -> str | None:
        turn = self.watch.turn_of(self.name, run_manager.run_id if run_manager else None)
        return turn.call(self.name, arguments)

    async def _arun(
        self, /, run_manager: AsyncCallbackManagerForToolRun | None = None, **arguments: Any
    ) -> str | None:
        turn = self.watch.turn_of(self.name, run_manager.run_id if run_manager else None)
        return await turn.acall(self.name, arguments)


def _messages_in(state: object, depth: int = _STATE_DEPTH) -> Iterator[BaseMessage]:
    """Yield the messages in a graph's state, which has whatever shape its author gave it."""
    parts: Iterable[object] = ()
    if isinstance(state, BaseMessage):
        yield state
    elif isinstance(state, Mapping):
        parts = state.values()
    elif isinstance(state, list | tuple):
        parts = state
    elif isinstance(state, BaseModel):
        parts = dict(state).values()
    elif is_dataclass(state):
        parts = [getattr(state, field.name, None) for field in fields(state)]
    for part in parts if depth else ():
        yield from _messages_in(part, depth - 1)


def _events(messages: Iterable[BaseMessage]) -> Iterator[Event]:
    tools: dict[str | None, str] = {}
    for message in messages:
        if isinstance(message, ToolMessage):
            yield Returned(message.name or tools.get(message.tool_call_id, "tool"), message.text)
        elif isinstance(message, AIMessage):
            yield from _reply(message, tools)
        elif isinstance(message, HumanMessage):
            yield Said("user", message.text)
            if any(block["type"] != "text" for block in message.content_blocks):
                yield ATTACHMENT
            if message.additional_kwargs.get("lc_source") == "summarization":
                yield COMPACTION
        elif not isinstance(message, SystemMessage) and message.type != "remove":
            yield Entered(message.type)


def _reply(message: AIMessage, tools: dict[str | None, str]) -> Iterator[Event]:
    if message.additional_kwargs.keys() & {"annotations", "citations", "search_results"}:
        yield CITATION
    for block in message.content_blocks:
        if block["type"] == "text":
            yield Said("assistant", block["text"])
            if block.get("annotations") or block.get("citations"):
                yield CITATION
        elif block["type"] == "server_tool_call":
            tools[block["id"]] = block["name"]
            yield from (Called(block["name"], block.get("args")), Entered(block["name"]))
        elif block["type"] == "server_tool_result":
            yield Returned(tools.get(block["tool_call_id"], "tool"), str(block.get("output", "")))
        elif block["type"] not in _OWN_BLOCKS:
            yield Entered(block["type"])
    for call in message.tool_calls:
        tools[call["id"]] = call["name"]
        yield Called(call["name"], call["args"])
