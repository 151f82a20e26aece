"""What a runtime calls on every turn: open, read, load, unload and download."""

from typing import Any, get_args
from uuid import UUID
from weakref import WeakKeyDictionary

from django.http import HttpResponse
from rest_framework import serializers

from actions.erase import erase_session
from approvals.proposals.tool import authoring_tool
from skills.agents.catalog import McpPrompt
from skills.models import Source, Trust
from skills.package import is_valid_name
from skills.sessions.catalogs import MCP_SOURCE, PinnedCatalog, PinnedEntry
from skills.sessions.contents import Loaded
from skills.sessions.loading import Invoker, download, load, unload
from skills.sessions.opening import OpenSession, open_session, read_session
from skillsplatform.api.base import RunLoopShape, Shape, View, represent, route
from skillsplatform.api.fields import OPTIONAL, Choice, Count, Identifier, Items, Text, strings

_pinned_parts: WeakKeyDictionary[PinnedCatalog, dict[str, Any]] = WeakKeyDictionary()


class McpPromptSerializer(Shape):
    server = Identifier()
    name = Text(max_length=64, help_text="A valid skill name.")
    description = Text(max_length=4096, allow_blank=True)
    content_sha256 = serializers.RegexField(
        r"^[0-9a-f]{64}$",
        help_text="Of the UTF-8 text.",
        error_messages={"invalid": "Must be a SHA-256, as 64 lower-case hex digits."},
    )

    def validate_name(self, name: str) -> str:
        if not is_valid_name(name):
            raise serializers.ValidationError("Use only a-z, 0-9 and single inner hyphens.")
        return name


class OpenSerializer(RunLoopShape):
    agent = Identifier()
    available_tools = Items(child=Identifier(), max_length=2000, **OPTIONAL)
    external_id = Identifier(**OPTIONAL)
    canary_key = Identifier(**OPTIONAL, help_text="Such as a customer's id, kept to one side.")
    prefix_tokens = Count(**OPTIONAL)
    mcp_prompts = Items(child=McpPromptSerializer(), max_length=1000, **OPTIONAL)


class UnloadSerializer(RunLoopShape):
    name = Text(max_length=200)
    path = Text(max_length=4096, **OPTIONAL, allow_blank=True)


class ToLoadSerializer(UnloadSerializer):
    content = Text(**OPTIONAL, allow_blank=True)
    invoked_by = Choice(
        get_args(Invoker),
        **OPTIONAL,
        help_text="`person` if one asked for the skill by name. Never let a model set it.",
    )


class EntrySerializer(Shape):
    name = serializers.CharField()
    description = serializers.CharField()
    version = serializers.CharField(allow_null=True)
    required_tools = strings()
    revision = serializers.IntegerField()
    content_sha256 = serializers.CharField()
    source = serializers.ChoiceField([*Source.values, MCP_SOURCE])  # type: ignore[assignment]
    trust = serializers.ChoiceField(Trust.values)


class CatalogSerializer(Shape):
    text = serializers.CharField()
    sha256 = serializers.CharField()
    tokens = serializers.IntegerField()
    dropped = strings()
    shadowed = strings(help_text="MCP prompts left out because their name was in use.")
    entries = EntrySerializer(many=True)


class ClassificationSerializer(Shape):
    kind = serializers.ChoiceField(["control", "capability"])
    idempotency = serializers.ChoiceField(["idempotent", "conditionally_idempotent"])


class ToolSerializer(Shape):
    name = serializers.CharField()
    description = serializers.CharField()
    input_schema = serializers.DictField()
    classification = ClassificationSerializer()


class LoadSerializer(Shape):
    name = serializers.CharField()
    revision = serializers.IntegerField()
    content_sha256 = serializers.CharField()
    trust = serializers.ChoiceField(Trust.values)
    path = serializers.CharField(allow_null=True)
    text = serializers.CharField(allow_null=True)
    tokens = serializers.IntegerField()
    missing_tools = strings()
    files = strings()
    withheld = serializers.ChoiceField(["mcp_prompt", "quarantined"], allow_null=True)
    unavailable = serializers.BooleanField(
        help_text="`text` is null since the package store did not answer. Load it again later."
    )

    def to_representation(self, instance: Loaded) -> dict[str, Any]:
        # Each value already has its field's type, and converting them is 5% of a load's cost.
        return {name: getattr(instance, name) for name in map(str, self.fields)}


class PinnedSerializer(Shape):
    agent = serializers.CharField()
    agent_version = serializers.IntegerField()
    catalog = CatalogSerializer(source="*")
    tools = ToolSerializer(many=True)
    manual_only = EntrySerializer(many=True, help_text="Skills that only a person may ask for.")


class SessionSerializer(PinnedSerializer):
    id = serializers.UUIDField()
    loaded = LoadSerializer(many=True)

    def to_representation(self, instance: OpenSession) -> dict[str, Any]:
        loaded = [represent(LoadSerializer, each) for each in instance.loaded]
        return {"id": str(instance.id), **_pinned_part(instance.catalog), "loaded": loaded}


class SessionsView(View):
    @route("open_session", SessionSerializer, takes=OpenSerializer, status=201)
    def post(self) -> object:
        """Open a session with a pinned catalog. Needs `session.write`."""
        prompts = [McpPrompt(**prompt) for prompt in self.data.pop("mcp_prompts", ())]
        extra = authoring_tool(self.actor)
        return open_session(actor=self.actor, mcp_prompts=prompts, extra=extra, **self.data)


class SessionView(View):
    @route("read_session", SessionSerializer)
    def get(self, id: UUID) -> object:
        """The session's catalog, tools and loads, to rebuild a context. Needs `session.write`."""
        return read_session(actor=self.actor, session_id=id)

    @route("erase_session")
    def delete(self, id: UUID) -> None:
        """Erase the session's runs, reviews and unapplied text. Needs `session.erase`."""
        erase_session(actor=self.actor, session_id=id)


class LoadView(View):
    @route("load", LoadSerializer, takes=ToLoadSerializer)
    def post(self, id: UUID) -> object:
        """Load a skill's body, or one of its text files. Needs `session.write`."""
        return load(actor=self.actor, session_id=id, **self.data)


class UnloadView(View):
    @route("unload", takes=UnloadSerializer)
    def post(self, id: UUID) -> None:
        """Free a skill, or one file, that has left the context. Needs `session.write`."""
        unload(actor=self.actor, session_id=id, **self.data)


class PackageView(View):
    @route("download_package", "application/zstd")
    def get(self, id: UUID, name: str) -> HttpResponse:
        """The pinned package as tar.zst. Needs `session.write`."""
        return as_download(*download(actor=self.actor, session_id=id, name=name))


def as_download(entry: PinnedEntry, archive: bytes) -> HttpResponse:
    disposition = f'attachment; filename="{entry.name}-{entry.revision}.tar.zst"'
    return HttpResponse(
        archive, content_type="application/zstd", headers={"Content-Disposition": disposition}
    )


def _pinned_part(catalog: PinnedCatalog) -> dict[str, Any]:
    """It never changes and many sessions share it, so it is kept for as long as the catalog is."""
    if (part := _pinned_parts.get(catalog)) is None:
        part = _pinned_parts[catalog] = represent(PinnedSerializer, catalog)
    return part
