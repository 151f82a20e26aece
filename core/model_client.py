"""A conversation with any vendor's model, one turn at a time, with its faults in plain words."""

import asyncio
import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, aclosing, contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl

import httpx2
import orjson
from django.conf import settings
from pydantic_ai import exceptions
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
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from core.endpoints import Endpoint, Tool, estimated_tokens
from core.jobs import LONGEST_WAIT, Fault

MAX_REPLY_BYTES = 2 << 20
OPENAI_HOST = "api.openai.com"


# Reading them takes longer than a short answer does.
_authorities = cache(httpx2.create_ssl_context)

NOT_A_MODEL = "Check that {0}_BASE_URL is the address of a model's API."
LOOK_AT_SERVER = "If it goes on, check the status or the log of the model's server."
# The first that fits is given.
_ADVICE = {
    exceptions.ModelAuthenticationError: "Check {0}_API_KEY.",
    exceptions.ModelNotFoundError: "Check {0}_MODEL and {0}_BASE_URL.",
    exceptions.ModelContextWindowExceededError: "The model needs a larger context window.",
    exceptions.ModelRequestRejectedError: "Check that {0}_MODEL names a model that calls tools.",
    exceptions.ModelQuotaExceededError: "Check the account's credit.",
    exceptions.ModelRateLimitError: "If it goes on, raise the account's rate limit.",
}
_LASTING = (exceptions.ModelRequestRejectedError, exceptions.ModelQuotaExceededError)

# Compatible servers' own words for a reply that they did not finish.
_BROKEN_OFF = {"error", "abort", "aborted", "cancelled", "canceled", "insufficient_system_resource"}
_needs_newer_limit: set[Endpoint] = set()
"""The endpoints that have refused `max_tokens`. A deployment's name does not tell."""

CONNECT_SECONDS = 30
# Longer than any caller's own deadline, which `patience` keeps.
READ_SECONDS = 3700


class ReplyTooLarge(httpx2.HTTPError):
    pass


class BoundedClient(httpx2.AsyncClient):
    """Stops reading a reply at the limit, counted after decompression."""

    def __init__(self, **options: Any) -> None:
        super().__init__(verify=_authorities(), **options)

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        # A redirect would take the prompt, and Anthropic's key, to a server that nobody chose.
        options |= {"stream": True, "follow_redirects": False}
        body = bytearray()
        async with aclosing(await super().send(request, **options)) as reply:
            async for chunk in reply.aiter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise ReplyTooLarge(f"The reply was over {MAX_REPLY_BYTES >> 20} MiB.")
        headers = reply.headers.copy()
        headers.pop("content-encoding", None)
        return httpx2.Response(
            reply.status_code, headers=headers, content=bytes(body), request=request
        )


def model_at(endpoint: Endpoint, http: BoundedClient) -> Model:
    provider, _, name = endpoint.model.partition(":")
    address, _, query = endpoint.base_url.partition("?")
    parameters = dict(parse_qsl(query))
    client = {
        # With no key at all, a client would send one from the environment to any server.
        "api_key": endpoint.key or "none",
        "base_url": address or None,
        "default_query": parameters,
        # Azure's versioned API takes its key in a header of its own.
        "default_headers": {"api-key": endpoint.key} if "api-version" in parameters else {},
        "max_retries": 0,
        "http_client": http,
    }
    if provider == "anthropic":
        return _anthropic(name, client)
    return _openai(name, client, newer_limit=endpoint in _needs_newer_limit)


class ModelFault(Fault):
    """A model failed. The words may quote its server, so mask them before they are stored."""


class RateLimited(ModelFault):
    """The model's server asked for fewer requests."""


def fault_of(error: BaseException, endpoint: Endpoint) -> ModelFault:
    what, advice, said = _explained(error)
    said = endpoint.without_key(said)
    words = f"{what} {advice.format(endpoint.prefix)}" + (f' It said: "{said}"' if said else "")
    asked = getattr(error, "retry_after", None)
    wait = None if asked is None else timedelta(seconds=min(asked, LONGEST_WAIT.total_seconds()))
    if isinstance(error, _LASTING):
        return ModelFault(words, may_pass=False, wait=wait)
    limited = getattr(error, "status_code", 0) == HTTPStatus.TOO_MANY_REQUESTS
    return (RateLimited if limited else ModelFault)(words, wait=wait)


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
        self._http = http
        self._model = model_at(endpoint, http)
        self._may_switch_limit = endpoint not in _needs_newer_limit
        self._messages: list[ModelMessage] = []
        self._parameters = ModelRequestParameters()
        self._lenient = False

    def begin(
        self, instructions: str, prompt: str, tools: Sequence[Tool] = (), *, lenient: bool = False
    ) -> None:
        """Start the conversation anew.

        `lenient` accepts a tool call written as text. That may be a quote, so no judge uses it.
        """
        self._lenient = lenient
        self._messages = [ModelRequest([SystemPromptPart(instructions), UserPromptPart(prompt)])]
        self._parameters = ModelRequestParameters(function_tools=list(map(_definition, tools)))

    def answer(self, calls: list[Call], replies: list[str]) -> None:
        parts: list[ModelRequestPart] = [
            ToolReturnPart(call.tool, reply, call.id)
            for call, reply in zip(calls, replies, strict=True)
        ]
        self._messages.append(ModelRequest(parts))

    def tell(self, text: str) -> None:
        self._messages.append(ModelRequest([UserPromptPart(text)]))

    def ask(self, patience: Callable[[], float], *, must_call: bool = False) -> Reply:
        """Return the model's next turn. `patience` says how long to wait before it is called again.

        It runs outside the event loop, so it may use the database, and it ends the wait by raising.
        `must_call` requires a tool call, of any model that is not known to refuse that.
        """
        parameters = replace(self._parameters, allow_text_output=not must_call)
        request = self._runner.get_loop().create_task(
            model_request(
                self._model,
                self._messages,
                model_settings=ModelSettings(max_tokens=settings.SKILLS_REPLY_TOKENS),
                model_request_parameters=parameters,
            )
        )
        try:
            while not request.done():
                self._runner.run(asyncio.wait([request], timeout=patience()))
        finally:
            request.cancel()
        if error := request.exception():
            if self._may_switch_limit and _refuses_old_limit(error):
                _needs_newer_limit.add(self._endpoint)
                self._model, self._may_switch_limit = model_at(self._endpoint, self._http), False
                return self.ask(patience, must_call=must_call)
            raise fault_of(error, self._endpoint)
        response = request.result()
        if self._lenient and not response.tool_calls:
            response = _with_written_call(response, parameters.function_tools)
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
        if ending in _BROKEN_OFF:
            return ModelFault(f"The model's server broke off its reply. {LOOK_AT_SERVER}")
        if ending == "length":
            return ModelFault(
                "The model's reply was cut off, so none of it was used. It must fit in "
                f"{settings.SKILLS_REPLY_TOKENS:,} tokens, reasoning included "
                "(SKILLS_REPLY_TOKENS), and in the model's context window."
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
    # With a factory, the loop is tied to no thread, so `Conversations` can pass it on.
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        try:
            yield Conversation(runner, endpoint, http)
        finally:
            runner.run(http.aclose())


class Conversations:
    """Keeps clients and their connections open between conversations. Threads may share it."""

    def __init__(self) -> None:
        self._idle: dict[Endpoint, list[tuple[Conversation, ExitStack]]] = {}

    @contextmanager
    def open(self, endpoint: Endpoint) -> Iterator[Conversation]:
        """Lend a client. One that meets an error is closed, which also ends its request."""
        idle = self._idle.setdefault(endpoint, [])
        try:
            model, stack = idle.pop()
        except IndexError:
            stack = ExitStack()
            model = stack.enter_context(conversation(endpoint))
        with stack:
            yield model
            kept = stack.pop_all()
        idle.append((model, kept))

    def close(self) -> None:
        for idle in self._idle.values():
            while idle:
                idle.pop()[1].close()


def _anthropic(name: str, options: dict[str, Any]) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    provider = AnthropicProvider(anthropic_client=AsyncAnthropic(**options))
    return AnthropicModel(name, provider=provider)


def _openai(name: str, options: dict[str, Any], *, newer_limit: bool) -> Model:
    from openai import AsyncOpenAI
    from pydantic_ai.models import openai
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.openai import OpenAIProvider

    client = AsyncOpenAI(**options)
    provider = OpenAIProvider(openai_client=client)
    known = provider.model_profile(name) or {}
    # The environment's OPENAI_BASE_URL may name a gateway to OpenAI, or any other server.
    no_chat = known.get("openai_chat_function_tools_require_reasoning_off")
    if f".{client.base_url.host}".endswith(f".{OPENAI_HOST}") or (
        no_chat and not options["base_url"]
    ):
        unstored = openai.OpenAIResponsesModelSettings(openai_store=False)
        return openai.OpenAIResponsesModel(name, provider=provider, settings=unstored)
    profile = OpenAIModelProfile(
        # Ollama ignores the newer field, and only OpenAI's reasoning models refuse the older.
        openai_chat_supports_max_completion_tokens=newer_limit
        or bool(known.get("openai_supports_reasoning")),
        # What a compatible server does with tools is for it to say.
        openai_chat_function_tools_require_reasoning_off=False,
    )
    return openai.OpenAIChatModel(name, provider=provider, profile=profile)


def _refuses_old_limit(error: BaseException) -> bool:
    """Return whether the server asks for `max_completion_tokens` in place of `max_tokens`."""
    said = _explained(error)[2].lower()
    return "max_completion_tokens" in said and ("unsupported" in said or "not supported" in said)


def _explained(error: BaseException) -> tuple[str, str, str]:
    causes, said = list(_causes(error)), _message(getattr(error, "body", ""))
    if large := next((cause for cause in causes if isinstance(cause, ReplyTooLarge)), None):
        return str(large), NOT_A_MODEL, ""
    if status := next(filter(None, (getattr(cause, "status_code", 0) for cause in causes)), 0):
        what = f"The model's server answered {status}."
        if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
            return what, "No redirect is followed. Set {0}_BASE_URL to where it leads.", ""
        advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), None)
        # Vendors quote part of a key that they refuse.
        refused_key = isinstance(error, exceptions.ModelAuthenticationError)
        return what, advice or LOOK_AT_SERVER, "" if refused_key else said
    if isinstance(error, exceptions.ModelConnectionError):
        why = next((str(cause) for cause in reversed(causes) if str(cause)), "no cause given")
        what = f"The model's server could not be reached ({why})."
        return what, "Check {0}_BASE_URL, and that the server is up.", ""
    if isinstance(error, exceptions.ModelEmptyResponseError):
        return "The model's server sent no reply in its answer.", LOOK_AT_SERVER, ""
    # Of any other kind: the vendors' clients trip over a reply that is not in their format.
    return "The answer was not a model's reply.", NOT_A_MODEL, said


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _message(body: object) -> str:
    """Return the sentence in an error's body, if it has one. A proxy's HTML page has none."""
    match body:
        case {"error": inner} if inner:
            return _message(inner)
        case {"message": inner} | {"detail": inner} | {"msg": inner} | [inner, *_]:
            return _message(inner)
        case str() if not body.lstrip().startswith(("<", "{", "[")):
            return " ".join(body.split())
    return ""


def _definition(tool: Tool) -> ToolDefinition:
    return ToolDefinition(
        name=tool["name"],
        description=tool["description"],
        parameters_json_schema=tool["input_schema"],
        strict=False,
    )


def _with_written_call(response: ModelResponse, tools: list[ToolDefinition]) -> ModelResponse:
    """Return the response, as a call if its text starts with one in JSON.

    Small models leave out their call's tags, and their server then passes it on as text.
    """
    if response.finish_reason not in {"stop", "length"}:
        return response
    text = re.sub(r"(?s)\A\s*<think>.*?</think>", "", response.text or "").lstrip()
    try:
        # Only `json` can stop at a value's end, and only `orjson` refuses lone surrogates.
        written = orjson.loads(text[: json.JSONDecoder().raw_decode(text)[1]])
    except (ValueError, RecursionError):
        return response
    match written:
        case {"name": name, "arguments": dict(given)} if any(name == t.name for t in tools):
            return replace(response, parts=[ToolCallPart(name, given)], finish_reason="tool_call")
    return response


def _call(part: ToolCallPart) -> Call:
    try:
        return Call(part.tool_call_id, part.tool_name, part.args_as_dict(raise_if_invalid=True))
    except (ValueError, AssertionError):
        return Call(part.tool_call_id, part.tool_name, str(part.args))


def _estimated(messages: list[ModelMessage]) -> int:
    parts = [part for message in messages for part in message.parts]
    texts = (str(getattr(part, "content", None) or getattr(part, "args", "")) for part in parts)
    return estimated_tokens("".join(texts).encode(errors="replace").decode())
