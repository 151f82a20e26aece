"""Pinning a catalog, and reading it back."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self
from uuid import UUID

import orjson
from django.db import transaction

from skills.agents.budgets import Budgets
from skills.agents.catalog import PREAMBLE, McpPrompt, Plan, plan_catalog
from skills.agents.models import AgentVersion
from skills.models import Revision, Trust
from skills.sessions.immutable import remembered
from skills.sessions.models import Catalog, Pin
from skills.sessions.tools import LOAD_TOOL, Tool

MCP_SOURCE = "mcp"
FORMAT = 2
"""Raise it when the same inputs would give another catalog. Pinned ones then keep their bytes."""


@dataclass(frozen=True, slots=True)
class PinnedEntry:
    name: str
    description: str
    content_sha256: str
    source: str = MCP_SOURCE
    trust: str = Trust.UNTRUSTED.value
    version: str | None = None
    required_tools: Sequence[str] = ()
    revision: int = 0
    revision_id: UUID | None = None
    kind: str = Pin.Kind.PROMPT

    @classmethod
    def of_revision(cls, name: str, revision: Revision, kind: str, **more: Any) -> Self:
        return cls(
            name=name,
            description=revision.description,
            content_sha256=revision.content_sha256,
            source=revision.source,
            trust=revision.trust,
            version=revision.version or None,
            required_tools=revision.required_tools,
            revision=revision.number,
            revision_id=revision.id,
            kind=kind,
            **more,
        )


@dataclass(frozen=True, slots=True, eq=False)
class PinnedCatalog:
    id: UUID
    agent: str
    agent_version: int
    text: str
    sha256: str
    tokens: int
    by_name: dict[str, PinnedEntry]
    dropped: list[str]
    shadowed: list[str]
    tools: list[Tool]
    load_skills: int
    load_tokens: int

    @property
    def entries(self) -> list[PinnedEntry]:
        """Those that the model is told of."""
        return [entry for entry in self.by_name.values() if entry.kind != Pin.Kind.MANUAL]

    @property
    def manual_only(self) -> list[PinnedEntry]:
        return [entry for entry in self.by_name.values() if entry.kind == Pin.Kind.MANUAL]


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that decides a catalog. It lists the load tool, if it has entries, and then `tools`."""

    version: AgentVersion
    revision_ids: Sequence[UUID]
    budgets: Budgets
    prompts: Sequence[McpPrompt] = ()
    tools: Sequence[Tool] = ()
    list_manual: bool = False

    @property
    def id(self) -> UUID:
        own = [self.revision_ids, self.budgets, self.prompts, self.tools, self.list_manual]
        inputs = orjson.dumps([self.version.id, own, LOAD_TOOL, PREAMBLE, FORMAT])
        return UUID(bytes=hashlib.sha256(inputs).digest()[:16])

    def pinned(self) -> PinnedCatalog | None:
        try:
            return read_catalog(self.id)
        except Catalog.DoesNotExist:
            return None

    def plan(self) -> Plan:
        rows = Revision.objects.select_related("skill").defer("body", "files")
        by_id = rows.in_bulk(self.revision_ids)
        revisions = [by_id[key] for key in self.revision_ids]
        return plan_catalog(revisions, self.budgets, self.prompts, list_manual=self.list_manual)


def pin_catalog(
    version: AgentVersion,
    revision_ids: Sequence[UUID],
    *,
    budgets: Budgets,
    tools: Sequence[Tool] = (),
    list_manual: bool = False,
) -> PinnedCatalog:
    """With `list_manual`, manual-only skills are listed like any other."""
    recipe = Recipe(version, revision_ids, budgets, tools=tools, list_manual=list_manual)
    if catalog := recipe.pinned():
        return catalog
    write_catalog(recipe, recipe.plan())
    return read_catalog(recipe.id)


@remembered(512)
def read_catalog(catalog_id: UUID) -> PinnedCatalog:
    catalog = Catalog.objects.select_related("agent_version__agent").get(pk=catalog_id)
    pins = catalog.pins.select_related("revision").defer(
        "revision__body", "revision__manifest", "revision__files"
    )
    if catalog.erasable and not pins:
        raise Catalog.DoesNotExist("An erasure has just deleted it.")
    return PinnedCatalog(
        id=catalog.id,
        agent=catalog.agent_version.agent.name,
        agent_version=catalog.agent_version.number,
        text=catalog.text,
        sha256=catalog.sha256,
        tokens=catalog.tokens,
        by_name={pin.name: _entry(pin) for pin in pins},
        dropped=catalog.dropped,
        shadowed=catalog.shadowed,
        tools=orjson.loads(catalog.tools),
        load_skills=catalog.load_skills,
        load_tokens=catalog.load_tokens,
    )


@transaction.atomic
def write_catalog(recipe: Recipe, plan: Plan) -> None:
    advertised = [LOAD_TOOL] if plan.kept and LOAD_TOOL not in recipe.tools else []
    catalog, created = Catalog.objects.get_or_create(
        id=recipe.id,
        defaults={
            "agent_version": recipe.version,
            "text": plan.text,
            "sha256": plan.sha256,
            "tokens": plan.tokens,
            "dropped": [entry.name for entry in plan.dropped],
            "shadowed": plan.shadowed,
            "tools": orjson.dumps([*advertised, *recipe.tools]).decode(),
            "load_skills": recipe.budgets.load_skills,
            "load_tokens": recipe.budgets.load_tokens,
            "erasable": any(entry.prompt for entry in plan.kept),
        },
    )
    if created:
        listed = [(each, Pin.Kind.PROMPT if each.prompt else Pin.Kind.SKILL) for each in plan.kept]
        manual = [(each, Pin.Kind.MANUAL) for each in plan.manual]
        Pin.objects.bulk_create(
            Pin(
                catalog=catalog,
                position=position,
                kind=kind,
                name=entry.name,
                revision=entry.revision,
                prompt=asdict(entry.prompt) if entry.prompt else None,
                erasable=catalog.erasable,
            )
            for position, (entry, kind) in enumerate(listed + manual)
        )


def _entry(pin: Pin) -> PinnedEntry:
    if pin.kind == Pin.Kind.PROMPT:
        assert pin.prompt is not None
        description = " ".join(pin.prompt["description"].split())
        return PinnedEntry(pin.name, description, pin.prompt["content_sha256"])
    assert pin.revision is not None
    return PinnedEntry.of_revision(pin.name, pin.revision, pin.kind)
