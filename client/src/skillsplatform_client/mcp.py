"""Finding the prompts of a host's MCP servers, to offer them as skills. Needs the extra `mcp`."""

import hashlib
import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import anyio
from mcp import Client, ClientSession, types

from ._shapes import McpPrompt

__all__ = ["Discovery", "Skipped", "discover_prompts"]

logger = logging.getLogger(__package__)

_MOST_PROMPTS = 1000
_LONGEST_NAME = 64
_LONGEST_DESCRIPTION = 1024
_LONGEST_TEXT = 256 * 1024
_REQUESTS_AT_ONCE = 8
_UNSENDABLE = re.compile("[\x00\ud800-\udfff]")


@dataclass(frozen=True)
class Skipped:
    """A prompt that cannot be a skill or, with no `prompt`, a listing that was cut short."""

    server: str
    prompt: str | None
    reason: str


@dataclass(frozen=True)
class Discovery:
    """Pass `prompts` to `open` or `resume` as `mcp_prompts`."""

    prompts: list[McpPrompt]
    skipped: list[Skipped]


async def discover_prompts(
    connections: Mapping[str, Client | ClientSession], *, timeout: float = 10
) -> Discovery:
    """Read the prompts of open connections, keyed by the host's own names for the servers.

    All servers are asked at once, for at most `timeout` seconds. What cannot be used is logged,
    and listed in `skipped`. The order is that of `connections`, then of the prompts' names.
    """
    servers = [_Server(name, connection) for name, connection in connections.items()]
    with anyio.move_on_after(timeout):
        async with anyio.create_task_group() as tasks:
            for server in servers:
                tasks.start_soon(server.read)

    uses = Counter(_slug(server.name, name) for server in servers for name in server.listed)
    prompts: list[McpPrompt] = []
    skipped: list[Skipped] = []
    for server in servers:
        if server.fault:
            skipped.append(Skipped(server.name, None, server.fault))
        for name, prompt in sorted(server.listed.items()):
            if name not in server.texts:
                skipped.append(Skipped(server.name, name, server.faults.get(name, _TIMED_OUT)))
            elif len(prompts) == _MOST_PROMPTS:
                skipped.append(Skipped(server.name, name, _TOO_MANY))
            else:
                prompts.append(
                    McpPrompt(
                        server=server.name,
                        name=_skill_name(server.name, name, uses),
                        description=_description(prompt),
                        text=server.texts[name],
                    )
                )
    for skip in skipped:
        what = "the listing" if skip.prompt is None else f"the prompt {skip.prompt!a}"
        logger.warning("Skipped %s of the MCP server %s: %s", what, skip.server, skip.reason)
    return Discovery(prompts, skipped)


_TIMED_OUT = "The server did not answer in time."
_TOO_MANY = f"A session takes at most {_MOST_PROMPTS:,} prompts."


class _Unusable(Exception):
    pass


class _Server:
    """What one server has given so far, which outlasts a timeout."""

    def __init__(self, name: str, connection: Client | ClientSession) -> None:
        self.name = name
        self.connection = connection
        self.fault: str | None = _TIMED_OUT
        self.listed: dict[str, types.Prompt] = {}
        self.texts: dict[str, str] = {}
        self.faults: dict[str, str] = {}
        self._turns = anyio.Semaphore(_REQUESTS_AT_ONCE)

    async def read(self) -> None:
        async with anyio.create_task_group() as tasks:
            try:
                cursors: list[str | None] = [None]
                while True:
                    page = await self._page(cursors[-1])
                    for prompt in page.prompts:
                        if len(self.listed) == _MOST_PROMPTS:
                            raise _Unusable(_TOO_MANY)
                        if self.listed.setdefault(prompt.name, prompt) is prompt:
                            tasks.start_soon(self._fetch, prompt)
                    if page.next_cursor is None:
                        break
                    if page.next_cursor in cursors:
                        raise _Unusable("The server's pages go round in a circle.")
                    cursors.append(page.next_cursor)
                self.fault = None
            # The SDK raises a different kind for each transport, and one server must not stop all.
            except Exception as error:
                self.fault = _reason(error)

    async def _page(self, cursor: str | None) -> types.ListPromptsResult:
        if isinstance(self.connection, Client):
            return await self.connection.list_prompts(cursor=cursor)
        return await self.connection.list_prompts(
            params=types.PaginatedRequestParams(cursor=cursor)
        )

    async def _fetch(self, prompt: types.Prompt) -> None:
        try:
            if needed := [item.name for item in prompt.arguments or () if item.required]:
                raise _Unusable(f"It needs arguments: {', '.join(needed)}.")
            async with self._turns:
                self.texts[prompt.name] = _text(await self.connection.get_prompt(prompt.name))
        except Exception as error:
            self.faults[prompt.name] = _reason(error)


def _text(result: types.GetPromptResult) -> str:
    parts = []
    for message in result.messages:
        match message.content:
            case (
                types.TextContent(text=part)
                | types.EmbeddedResource(resource=types.TextResourceContents(text=part))
            ):
                parts.append(part)
            case other:
                raise _Unusable(f"It holds content that is not text: {other.type}.")
    text = "\n\n".join(parts)
    if not text.strip():
        raise _Unusable("It holds no text.")
    if len(text) > _LONGEST_TEXT:
        raise _Unusable(f"It is over {_LONGEST_TEXT:,} characters long.")
    if _UNSENDABLE.search(text):
        raise _Unusable("It holds a NUL or a lone surrogate.")
    return text


def _reason(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, _Unusable):
        return str(error)
    return f"The request failed: {str(error)[:300] or type(error).__name__}"


def _description(prompt: types.Prompt) -> str:
    text = _UNSENDABLE.sub(" ", prompt.description or prompt.title or prompt.name)
    return " ".join(text.split())[:_LONGEST_DESCRIPTION]


def _slug(server: str, prompt: str) -> str:
    letters = unicodedata.normalize("NFKD", f"{server} {prompt}").casefold()
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "-".join(re.findall("[a-z0-9]+", unaccented))


def _skill_name(server: str, prompt: str, uses: Mapping[str, int]) -> str:
    """Return SERVER-PROMPT, ended by a hash of both names if it is too long or not unique."""
    slug = _slug(server, prompt)
    if 0 < len(slug) <= _LONGEST_NAME and uses[slug] == 1:
        return slug
    mark = hashlib.sha256(ascii((server, prompt)).encode()).hexdigest()[:8]
    return f"{slug[: _LONGEST_NAME - 9].rstrip('-')}-{mark}".lstrip("-")
