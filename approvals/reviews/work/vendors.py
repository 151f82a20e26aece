"""The client for an endpoint, whichever vendor serves it. The vendors' own retries are off."""

from contextlib import aclosing
from functools import cache
from typing import Any

import httpx2
from pydantic_ai.models import Model

from approvals.reviews.work.endpoints import Endpoint

MAX_REPLY_BYTES = 2 << 20
OPENAI_HOST = "api.openai.com"


class ReplyTooLarge(httpx2.HTTPError):
    pass


# Reading them takes longer than a short answer does, and a trial makes a client for each.
_authorities = cache(httpx2.create_ssl_context)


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
    client = {
        # With no key at all, a client would send one from the environment to any server.
        "api_key": endpoint.key or "none",
        "base_url": endpoint.base_url or None,
        "max_retries": 0,
        "http_client": http,
    }
    return (_anthropic if provider == "anthropic" else _openai)(name, client)


def _anthropic(name: str, options: dict[str, Any]) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    provider = AnthropicProvider(anthropic_client=AsyncAnthropic(**options))
    return AnthropicModel(name, provider=provider)


def _openai(name: str, options: dict[str, Any]) -> Model:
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
        openai_chat_supports_max_completion_tokens=bool(known.get("openai_supports_reasoning")),
        # What a compatible server does with tools is for it to say.
        openai_chat_function_tools_require_reasoning_off=False,
    )
    return openai.OpenAIChatModel(name, provider=provider, profile=profile)
