"""Pinning a catalog, and reading it back."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from uuid import UUID

import orjson
from django.db import transaction

from skills.agents.budgets import Budgets
from skills.agents.catalog import PREAMBLE, McpPrompt, plan_catalog
from skills.agents.models import AgentVersion
from skills.models import Revision, Trust
from skills.sessions.immutable import remembered
from skills.sessions.models import Catalog, Pin
from skills.sessions.tools import LOAD_TOOL, Tool

MCP_SOURCE = "mcp"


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
        return list(self.by_name.values())


def pin_catalog(
    version: AgentVersion,
    revision_ids: Sequence[UUID],
    *,
    budgets: Budgets,
    prompts: Sequence[McpPrompt] = (),
    tools: Sequence[Tool] = (),
) -> PinnedCatalog:
    """The catalog of these revisions. It lists the load tool, if it has entries, then `tools`."""
    inputs = orjson.dumps([version.id, revision_ids, budgets, prompts, tools, LOAD_TOOL, PREAMBLE])
    catalog_id = UUID(bytes=hashlib.sha256(inputs).digest()[:16])
    try:
        return read_catalog(catalog_id)
    except Catalog.DoesNotExist:
        _write_catalog(catalog_id, version, revision_ids, budgets, prompts, tools)
        return read_catalog(catalog_id)


@remembered(512)
def read_catalog(catalog_id: UUID) -> PinnedCatalog:
    catalog = Catalog.objects.select_related("agent_version__agent").get(pk=catalog_id)
    pins = catalog.pins.select_related("revision").defer(
        "revision__body", "revision__manifest", "revision__files"
    )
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
def _write_catalog(
    catalog_id: UUID,
    version: AgentVersion,
    revision_ids: Sequence[UUID],
    budgets: Budgets,
    prompts: Sequence[McpPrompt],
    tools: Sequence[Tool],
) -> None:
    rows = Revision.objects.select_related("skill").only("entry", "entry_tokens", "skill__name")
    by_id = {revision.id: revision for revision in rows.filter(id__in=revision_ids)}
    plan = plan_catalog([by_id[key] for key in revision_ids], budgets, prompts)
    advertised = [LOAD_TOOL] if plan.kept and LOAD_TOOL not in tools else []
    catalog, created = Catalog.objects.get_or_create(
        id=catalog_id,
        defaults={
            "agent_version": version,
            "text": plan.text,
            "sha256": plan.sha256,
            "tokens": plan.tokens,
            "dropped": [entry.name for entry in plan.dropped],
            "shadowed": plan.shadowed,
            "tools": orjson.dumps([*advertised, *tools]).decode(),
            "load_skills": budgets.load_skills,
            "load_tokens": budgets.load_tokens,
            "erasable": bool(prompts),
        },
    )
    if created:
        Pin.objects.bulk_create(
            Pin(
                catalog=catalog,
                position=position,
                kind=Pin.Kind.PROMPT if entry.prompt else Pin.Kind.SKILL,
                name=entry.name,
                revision=entry.revision,
                prompt=asdict(entry.prompt) if entry.prompt else None,
                erasable=catalog.erasable,
            )
            for position, entry in enumerate(plan.kept)
        )


def _entry(pin: Pin) -> PinnedEntry:
    if pin.kind == Pin.Kind.PROMPT:
        assert pin.prompt is not None
        description = " ".join(pin.prompt["description"].split())
        return PinnedEntry(pin.name, description, pin.prompt["content_sha256"])
    revision = pin.revision
    assert revision is not None
    return PinnedEntry(
        name=pin.name,
        description=revision.description,
        content_sha256=revision.content_sha256,
        source=revision.source,
        trust=revision.trust,
        version=revision.version or None,
        required_tools=revision.required_tools,
        revision=revision.number,
        revision_id=revision.id,
    )
