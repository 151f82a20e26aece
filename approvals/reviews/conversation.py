"""One conversation with the reviewer's model, whichever vendor serves it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.conf import settings
from pydantic_ai import exceptions
from pydantic_ai.direct import model_request
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelRequestPart,
    SystemPromptPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from approvals.reviews.masking import excerpt
from approvals.reviews.tools import Call
from approvals.reviews.toolset import TOOLS
from skills.agents.catalog import estimated_tokens

MAX_REPLY_TOKENS = 8192
_PARAMETERS = ModelRequestParameters(
    function_tools=[
        ToolDefinition(
            name=tool["name"],
            description=tool["description"],
            parameters_json_schema=tool["input_schema"],
            strict=False,
        )
        for tool in TOOLS
    ]
)
_ADVICE = {
    exceptions.ModelAuthenticationError: "Check SKILLS_REVIEW_API_KEY.",
    exceptions.ModelNotFoundError: "Check SKILLS_REVIEW_MODEL and SKILLS_REVIEW_BASE_URL.",
    exceptions.ModelContextWindowExceededError: "The model needs a larger context window.",
    exceptions.ModelQuotaExceededError: "Check the account's credit.",
    exceptions.ModelConnectionError: "Check SKILLS_REVIEW_BASE_URL, and that the server is up.",
}
_LASTING = (
    exceptions.ModelRequestRejectedError,
    exceptions.ModelQuotaExceededError,
    exceptions.UnexpectedModelBehavior,
)


class ModelFault(Exception):
    """A failed request, in words that are safe to store."""

    def __init__(self, error: BaseException) -> None:
        advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), "")
        if isinstance(error, exceptions.ModelHTTPError):
            what, said = f"The model's server answered {error.status_code}.", str(error.body or "")
            if HTTPStatus.MULTIPLE_CHOICES <= error.status_code < HTTPStatus.BAD_REQUEST:
                advice = "No redirect is followed. Set SKILLS_REVIEW_BASE_URL to where it leads."
        else:
            what, said = "The model gave no usable reply.", str(error) or type(error).__name__
            advice = advice or "Check that SKILLS_REVIEW_BASE_URL is the address of a model's API."
        # Vendors quote part of a key that they refuse.
        if isinstance(error, exceptions.ModelAuthenticationError):
            said = ""
        super().__init__(" ".join(filter(None, [what, advice, said and f"({excerpt(said, 400)})"])))
        self.may_pass = not isinstance(error, _LASTING)


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    calls: list[Call]
    input_tokens: int
    output_tokens: int
    cut_short: bool
    filtered: bool


class Conversation:
    def __init__(self, runner: asyncio.Runner, model: Model) -> None:
        self._runner = runner
        self._model = model
        self._messages: list[ModelMessage] = []

    def begin(self, instructions: str, briefing: str) -> None:
        self._messages = [ModelRequest([SystemPromptPart(instructions), UserPromptPart(briefing)])]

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
                model_request_parameters=_PARAMETERS,
            )
        )
        try:
            while not request.done():
                self._runner.run(asyncio.wait([request], timeout=patience()))
        finally:
            request.cancel()
        # Of any kind: the vendors' clients trip over a reply that is not in their format.
        if error := request.exception():
            raise ModelFault(error)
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
            filtered=response.finish_reason == "content_filter",
        )


@contextmanager
def conversation() -> Iterator[Conversation]:
    """The vendors' own retries are off: a review is retried whole, within its bounds."""
    provider, _, name = settings.SKILLS_REVIEW_MODEL.partition(":")
    # With no key at all, a client would send one from the environment to whatever server is set.
    key, url = settings.SKILLS_REVIEW_API_KEY or "none", settings.SKILLS_REVIEW_BASE_URL or None
    # A redirect would take the transcript, and Anthropic's key, to a server that nobody chose.
    transport: dict[str, Any] = {
        "follow_redirects": False,
        "timeout": settings.SKILLS_REVIEW_SECONDS + 5,
    }
    model: Model
    if provider == "anthropic":
        import anthropic
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        http = anthropic.DefaultAsyncHttpxClient(**transport)
        messages = anthropic.AsyncAnthropic(
            api_key=key, base_url=url, max_retries=0, http_client=http
        )
        model = AnthropicModel(name, provider=AnthropicProvider(anthropic_client=messages))
    else:
        import openai
        from pydantic_ai.models.openai import OpenAIChatModel
        from pydantic_ai.providers.openai import OpenAIProvider

        http = openai.DefaultAsyncHttpxClient(**transport)
        chat = openai.AsyncOpenAI(api_key=key, base_url=url, max_retries=0, http_client=http)
        model = OpenAIChatModel(name, provider=OpenAIProvider(openai_client=chat))
    with asyncio.Runner() as runner:
        try:
            yield Conversation(runner, model)
        finally:
            runner.run(http.aclose())


def _call(part: ToolCallPart) -> Call:
    try:
        return Call(part.tool_call_id, part.tool_name, part.args_as_dict(raise_if_invalid=True))
    except (ValueError, AssertionError):
        return Call(part.tool_call_id, part.tool_name, str(part.args))


def _estimated(messages: list[ModelMessage]) -> int:
    parts = [part for message in messages for part in message.parts]
    texts = (str(getattr(part, "content", None) or getattr(part, "args", "")) for part in parts)
    return estimated_tokens("".join(texts).encode(errors="replace").decode())
