"""The Skills over MCP extension: an agent's skills as resources with digests."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import TypeVar

from asgiref.sync import sync_to_async
from mcp import MCPError, types
from mcp.extensions.skills import types as wire
from mcp.extensions.skills.server import Skills
from mcp.server import ServerRequestContext

from accounts.actors import Actor
from skills.rawfiles.reading import find_skill, list_skills, not_offered, read_file
from skillsplatform.api.problems import STATUS, as_refusal

T = TypeVar("T")

# As JSON, a text can take 24 times its size in memory.
MAX_TEXT_BYTES = 4 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class SkillFiles:
    actor: Actor

    def extension(self) -> Skills:
        return Skills(list_skills=self.list, get_skill=self.get, read_directory=self.read_directory)

    async def list(
        self, context: ServerRequestContext, params: wire.ListSkillsRequestParams
    ) -> wire.ListSkillsResult:
        layouts = await self._call(list_skills)
        return wire.ListSkillsResult(skills=[layout.entry for layout in layouts])

    async def get(
        self, context: ServerRequestContext, params: wire.GetSkillRequestParams
    ) -> wire.GetSkillResult:
        entry = (await self._call(find_skill, uri=params.uri)).layout.entry
        if entry.uri != params.uri:
            raise _protocol_error(not_offered())
        return wire.GetSkillResult(skill=entry)

    async def read_directory(
        self, context: ServerRequestContext, params: wire.ReadResourceDirectoryRequestParams
    ) -> wire.ReadResourceDirectoryResult:
        directories = (await self._call(find_skill, uri=params.uri)).layout.directories
        if params.uri not in directories:
            raise _protocol_error(not_offered())
        return wire.ReadResourceDirectoryResult(resources=[*directories[params.uri]])

    async def list_resources(
        self, context: ServerRequestContext, params: types.PaginatedRequestParams | None
    ) -> types.ListResourcesResult:
        """Each SKILL.md. Hosts ask as they connect, so a token with no agent gets no error."""
        layouts = await self._call(list_skills) if self.actor.bound_agent else []
        return types.ListResourcesResult(
            resources=[layout.files[layout.entry.uri] for layout in layouts]
        )

    async def read(
        self, context: ServerRequestContext, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        uri = params.uri
        layout, file = await self._call(read_file, uri=uri)
        mime_type = layout.files[uri].mime_type
        contents: types.TextResourceContents | types.BlobResourceContents
        if len(file.content) > MAX_TEXT_BYTES or file.text is None:
            blob = b64encode(file.content).decode()
            contents = types.BlobResourceContents(uri=uri, mime_type=mime_type, blob=blob)
        else:
            # `file.text` drops a byte order mark, which the digest covers.
            text = file.content.decode()
            contents = types.TextResourceContents(uri=uri, mime_type=mime_type, text=text)
        return types.ReadResourceResult(contents=[contents])

    async def _call(self, service: Callable[..., T], **arguments: str) -> T:
        try:
            return await sync_to_async(service)(actor=self.actor, **arguments)
        except Exception as error:
            raise _protocol_error(error) from None


def _protocol_error(error: Exception) -> MCPError:
    refusal = as_refusal(error)
    ours = STATUS[refusal.code] >= HTTPStatus.INTERNAL_SERVER_ERROR
    code = types.INTERNAL_ERROR if ours else types.INVALID_PARAMS
    return MCPError(code, refusal.detail, {"code": refusal.code})
