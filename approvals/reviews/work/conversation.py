"""One conversation with a model, a turn at a time, from code that is not async."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pydantic_ai.direct import model_request
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    SystemPromptPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from approvals.reviews.work.endpoints import Endpoint
from approvals.reviews.work.faults import LOOK_AT_SERVER, ModelFault, fault_of
from approvals.reviews.work.vendors import BoundedClient, model_at
from skills.agents.catalog import estimated_tokens
from skills.sessions.tools import Tool

MAX_REPLY_TOKENS = 8192
CONNECT_SECONDS = 30
# Longer than any caller's own deadline, which `patience` keeps.
READ_SECONDS = 3700


@dataclass(frozen=True, slots=True)
class Call:
    id: str
    tool: str
    arguments: dict[str, Any] | str
    """A string if the model's arguments were not a JSON object."""


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    calls: list[Call]
    input_tokens: int
    output_tokens: int
    cut_short: bool
    fault: ModelFault | None
    """Why nothing in the reply may be acted on. Its tokens are spent all the same."""

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens


class Conversation:
    def __init__(self, runner: asyncio.Runner, endpoint: Endpoint, http: BoundedClient) -> None:
        self._runner = runner
        self._endpoint = endpoint
        self._model = model_at(endpoint, http)
        self._messages: list[ModelMessage] = []
        self._parameters = ModelRequestParameters()

    def begin(self, instructions: str, prompt: str, tools: Sequence[Tool] = ()) -> None:
        self._messages = [ModelRequest([SystemPromptPart(instructions), UserPromptPart(prompt)])]
        self._parameters = ModelRequestParameters(function_tools=list(map(_definition, tools)))

    def answer(self, calls: list[Call], replies: list[str]) -> None:
        parts: list[ModelRequestPart] = [
            ToolReturnPart(call.tool, reply, call.id)
            for call, reply in zip(calls, replies, strict=True)
        ]
        self._messages.append(ModelRequest(parts))

    def ask(self, patience: Callable[[], float]) -> Reply:
        """The model's next turn. `patience` says how long to wait before it is called again.

        It runs outside the event loop, so it may use the database, and it ends the wait by raising.
        """
        request = self._runner.get_loop().create_task(
            model_request(
                self._model,
                self._messages,
                model_settings=ModelSettings(max_tokens=MAX_REPLY_TOKENS),
                model_request_parameters=self._parameters,
            )
        )
        try:
            while not request.done():
                self._runner.run(asyncio.wait([request], timeout=patience()))
        finally:
            request.cancel()
        if error := request.exception():
            raise fault_of(error, self._endpoint)
        response = request.result()
        # Some servers report no usage, and the bounds must hold for them too.
        input_tokens = response.usage.input_tokens or _estimated(self._messages)
        self._messages.append(response)
        return Reply(
            text=(response.text or "").strip(),
            calls=[_call(part) for part in response.tool_calls],
            input_tokens=input_tokens,
            output_tokens=response.usage.output_tokens or _estimated([response]),
            cut_short=response.finish_reason == "length",
            fault=self._fault_in(response),
        )

    def _fault_in(self, response: ModelResponse) -> ModelFault | None:
        # A compatible server's own word for the ending is not translated.
        ending = response.finish_reason or (response.provider_details or {}).get("finish_reason")
        if ending == "content_filter":
            return ModelFault("The model's vendor refused this text.", may_pass=False)
        if ending == "error":
            return ModelFault(f"The model's server broke off its reply. {LOOK_AT_SERVER}")
        if ending == "length":
            return ModelFault(
                "The model's reply was cut off, so none of it was used. It must fit in "
                f"{MAX_REPLY_TOKENS:,} tokens, and in the model's context window."
            )
        if not response.tool_calls and not (response.text or "").strip():
            return ModelFault(
                f"The model's reply was empty. Check that {self._endpoint.prefix}_MODEL names a "
                "chat model that calls tools."
            )
        return None


@contextmanager
def conversation(endpoint: Endpoint) -> Iterator[Conversation]:
    http = BoundedClient(timeout=(CONNECT_SECONDS, READ_SECONDS, READ_SECONDS, READ_SECONDS))
    with asyncio.Runner() as runner:
        try:
            yield Conversation(runner, endpoint, http)
        finally:
            runner.run(http.aclose())


def _definition(tool: Tool) -> ToolDefinition:
    return ToolDefinition(
        name=tool["name"],
        description=tool["description"],
        parameters_json_schema=tool["input_schema"],
        strict=False,
    )


def _call(part: ToolCallPart) -> Call:
    try:
        return Call(part.tool_call_id, part.tool_name, part.args_as_dict(raise_if_invalid=True))
    except (ValueError, AssertionError):
        return Call(part.tool_call_id, part.tool_name, str(part.args))


def _estimated(messages: list[ModelMessage]) -> int:
    parts = [part for message in messages for part in message.parts]
    texts = (str(getattr(part, "content", None) or getattr(part, "args", "")) for part in parts)
    return estimated_tokens("".join(texts).encode(errors="replace").decode())
