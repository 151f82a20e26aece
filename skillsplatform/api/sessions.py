"""What a runtime calls on every turn: open, read, load, unload and download."""

from functools import partial
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from approvals.erasure import erase_session
from approvals.proposals.tool import authoring_tools
from skills.agents.catalog import McpPrompt
from skills.sessions.loading import download, load, unload
from skills.sessions.opening import open_session, read_session
from skills.sessions.pins import PinnedEntry
from skillsplatform.api.base import View, represent
from skillsplatform.api.session_shapes import (
    LoadSerializer,
    OpenSerializer,
    SessionSerializer,
    ToLoadSerializer,
    UnloadSerializer,
)


class SessionsView(View):
    @extend_schema("open_session", request=OpenSerializer, responses={201: SessionSerializer})
    def post(self, request: Request) -> Response:
        """Open a session with a pinned catalog. Needs `session.write`."""
        body = self.body(OpenSerializer)
        prompts = [McpPrompt(**prompt) for prompt in body.pop("mcp_prompts", ())]
        tools = partial(authoring_tools, features=body.pop("features", ()))
        session = open_session(actor=self.actor, mcp_prompts=prompts, more_tools=tools, **body)
        return Response(represent(SessionSerializer, session), status=201)


class SessionView(View):
    @extend_schema("read_session", responses=SessionSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """The session's catalog, tools and loads, to rebuild a context. Needs `session.write`."""
        return Response(represent(SessionSerializer, read_session(actor=self.actor, session_id=id)))

    @extend_schema("erase_session", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Erase the session's runs, reviews and unapplied text. Needs `session.erase`."""
        erase_session(actor=self.actor, session_id=id)
        return Response(status=204)


class LoadView(View):
    @extend_schema("load", request=ToLoadSerializer, responses=LoadSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Load a skill's body, or one of its text files. Needs `session.write`."""
        loaded = load(actor=self.actor, session_id=id, **self.body(ToLoadSerializer))
        return Response(represent(LoadSerializer, loaded))


class UnloadView(View):
    @extend_schema("unload", request=UnloadSerializer, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Free a skill, or one file, that has left the context. Needs `session.write`."""
        unload(actor=self.actor, session_id=id, **self.body(UnloadSerializer))
        return Response(status=204)


class PackageView(View):
    @extend_schema("download_package", responses={(200, "application/zstd"): OpenApiTypes.BINARY})
    def get(self, request: Request, id: UUID, name: str) -> HttpResponse:
        """The pinned package as tar.zst. Needs `session.write`."""
        return as_download(*download(actor=self.actor, session_id=id, name=name))


def as_download(entry: PinnedEntry, archive: bytes) -> HttpResponse:
    disposition = f'attachment; filename="{entry.name}-{entry.revision}.tar.zst"'
    return HttpResponse(
        archive, content_type="application/zstd", headers={"Content-Disposition": disposition}
    )
