"""What the frameworks' adapters share. Each turns its own messages into the events here."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple, Self

import anyio

from ._clients import AsyncRun, AsyncSession, Run, Session
from ._runs import TOOL_ARGUMENTS
from ._shapes import LOAD_TOOL


class Said(NamedTuple):
    role: str
    text: str


class Called(NamedTuple):
    tool: str
    arguments: object


class Returned(NamedTuple):
    tool: str
    text: str


class Entered(NamedTuple):
    """A source of outside text, with no text for the transcript."""

    source: str


Event = Said | Called | Returned | Entered

ATTACHMENT = Entered("attachment")
# Models that search by themselves leave no other trace of it.
CITATION = Entered("citation")
COMPACTION = Entered("compaction")
# Earlier messages that the model is given, and the adapter is not.
STORED_HISTORY = Entered("stored_history")


@dataclass
class Adapter:
    session: Session | AsyncSession
    _: KW_ONLY
    origin: str | None = None
    transcript: bool = True


class Turn:
    """One run of a framework's agent, on a session of either kind."""

    def __init__(self, adapter: Adapter, run_id: str | None = None) -> None:
        self.session = adapter.session
        self.paused = False
        """Whether the run waits for a person. The run that resumes it is reported in its place."""
        self._messages: list[object] = []
        transcript = self._messages if adapter.transcript else None
        self._run = self.session.run(origin=adapter.origin, transcript=transcript, run_id=run_id)

    def see(self, events: Iterable[Event]) -> None:
        """Judge what is in the model's context. Seeing a thing twice does no harm."""
        for event in events:
            match event:
                case Entered(source):
                    self.session.saw(source)
                case Returned(tool, text):
                    self.session.saw(tool)
                    if tool == LOAD_TOOL:
                        self.session._trust.saw_load(text)

    def record(self, events: Iterable[Event]) -> None:
        """Add to the transcript, in the Chat Completions shape that the server reads."""
        for event in events:
            message: dict[str, Any]
            match event:
                case Said(role, text):
                    message = {"role": role, "content": text}
                case Called(tool, arguments):
                    call = {"name": tool, "arguments": arguments}
                    message = {"role": "assistant", "tool_calls": [{"function": call}]}
                case Returned(tool, text):
                    message = {"role": "tool", "name": tool, "content": text}
                case Entered():
                    continue
            self._messages.append(message)

    def resume(self, history: Iterable[Event]) -> None:
        """Start the transcript anew from the last prompt, to hold what came before a pause."""
        events = since_prompt(history)
        self._messages.clear()
        self.record(events)
        answered = sum(isinstance(event, Returned) for event in events)
        self._run._tool_calls = max(self._run._tool_calls, answered)

    def count(self, tool: str) -> None:
        """Note a call that someone else answers."""
        if tool not in TOOL_ARGUMENTS:
            self._run._count(tool)

    def call(self, tool: str, arguments: object) -> str | None:
        return self._blocking_run().call(tool, arguments)

    async def acall(self, tool: str, arguments: object) -> str | None:
        if isinstance(self._run, AsyncRun):
            return await self._run.call(tool, arguments)
        return await anyio.to_thread.run_sync(self.call, tool, arguments)

    def end(self, error: BaseException | None) -> None:
        run = self._blocking_run()
        if error or not self.paused:
            run.__exit__(None, error, None)

    async def aend(self, error: BaseException | None) -> None:
        if not isinstance(self._run, AsyncRun):
            with anyio.CancelScope(shield=True):
                await anyio.to_thread.run_sync(self.end, error)
        elif error or not self.paused:
            await self._run.__aexit__(None, error, None)

    def __enter__(self) -> Self:
        self._blocking_run()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self.end(error)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        await self.aend(error)

    def _blocking_run(self) -> Run:
        if isinstance(self._run, AsyncRun):
            raise TypeError(
                "This session is an AsyncSession. Await the run, or open the session with Client."
            )
        return self._run


def prompt_in(history: Iterable[Event]) -> list[Event]:
    """Return the user's words that end a conversation so far, and so begin this turn."""
    prompt: list[Event] = []
    for event in history:
        if isinstance(event, Said) and event.role == "user":
            prompt.append(event)
        elif not isinstance(event, Entered):
            prompt.clear()
    return prompt


def since_prompt(history: Iterable[Event]) -> list[Event]:
    """Return the user's last words in a conversation, and all that followed them."""
    events = list(history)
    asked = (
        n for n, each in enumerate(events, 1) if isinstance(each, Said) and each.role == "user"
    )
    end = max(asked, default=0)
    return [*prompt_in(events[:end]), *events[end:]]
