"""A session's pinned catalog: storing it, reading it back, and erasing its MCP prompts."""

import hashlib
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import wraps
from operator import attrgetter
from typing import Any, Self, TypeVar
from uuid import UUID, uuid5

import orjson
from django.db import connection, transaction
from django.db.models import Exists, OuterRef

from core import memory
from core.endpoints import Tool
from skills.agents.catalog import PREAMBLE, Budgets, McpPrompt, Plan, plan_catalog
from skills.agents.models import AgentVersion
from skills.entries import outlines
from skills.models import Revision, Trust
from skills.sessions.models import Catalog, Pin, Session

T = TypeVar("T")

MCP_SOURCE = "mcp"
FORMAT = 3
"""Raise it when the same inputs would give another catalog. Pinned ones then keep their bytes."""


def remembered(
    size: int, weigh: Callable[[Any], int] = lambda _: 0
) -> Callable[[Callable[[UUID], T]], Callable[[UUID], T]]:
    """Cache a reader by id. Reads inside a transaction bypass it, as they may be rolled back."""

    def decorate(read: Callable[[UUID], T]) -> Callable[[UUID], T]:
        cached = memory.cache(size, weigh)(read)

        @wraps(read)
        def reader(key: UUID) -> T:
            return read(key) if connection.in_atomic_block else cached(key)

        return reader

    return decorate


LOAD_TOOL: Tool = {
    "name": "skill_load",
    "description": (
        "Read a skill from the skills catalog before doing a task that it fits. Give `path` to "
        "read one of the files that the skill lists. Only a few skills can be loaded, and each "
        "stays loaded, so choose with care and do not load one twice."
    ),
    "input_schema": {
        "type": "object",
        "properties": {
            "name": {"type": "string", "description": "The skill's name in the catalog."},
            "path": {
                "type": "string",
                "description": "A text file of the skill. Leave out to read its instructions.",
            },
        },
        "required": ["name"],
        "additionalProperties": False,
    },
    "classification": {"kind": "control", "idempotency": "idempotent"},
}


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


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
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
        """The entries that the model is told of."""
        return [entry for entry in self.by_name.values() if entry.kind != Pin.Kind.MANUAL]

    @property
    def weight(self) -> int:
        """About how many bytes it takes."""
        described = sum(sys.getsizeof(entry.description) + 1024 for entry in self.by_name.values())
        return sys.getsizeof(self.text) + described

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
    """Whether manual-only skills are listed too."""

    @property
    def id(self) -> UUID:
        own = [self.revision_ids, self.budgets, self.prompts, self.tools, self.list_manual]
        inputs = orjson.dumps([self.version.id, own, LOAD_TOOL, PREAMBLE, FORMAT])
        return UUID(bytes=hashlib.sha256(inputs).digest()[:16])

    def stored(self) -> PinnedCatalog | None:
        try:
            return read_catalog(self.id)
        except Catalog.DoesNotExist:
            return None

    def plan(self) -> Plan:
        by_id = {r.id: r for r in outlines(Revision.objects.filter(pk__in=self.revision_ids))}
        revisions = [by_id[key] for key in self.revision_ids]
        return plan_catalog(revisions, self.budgets, self.prompts, list_manual=self.list_manual)

    def pin(self) -> PinnedCatalog:
        """Return the stored catalog, writing it first if no session has had it."""
        if catalog := self.stored():
            return catalog
        write_catalog(self, self.plan())
        return read_catalog(self.id)


@remembered(512, weigh=attrgetter("weight"))
def read_catalog(catalog_id: UUID) -> PinnedCatalog:
    catalog = Catalog.objects.select_related("agent_version__agent").get(pk=catalog_id)
    unread = ("body", "manifest", "files", "warnings", "entry")
    pins = catalog.pins.select_related("revision").defer(*(f"revision__{each}" for each in unread))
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


@transaction.atomic
def forget_prompts(catalog_id: UUID) -> None:
    """Move the catalog's erased sessions to a copy without them, and delete it if none is left.

    An open that counted on the catalog then fails its foreign key, and pins it afresh.
    """
    catalog = Catalog.objects.select_for_update().filter(pk=catalog_id, erasable=True).first()
    if catalog is None:
        return
    erased = catalog.sessions.filter(erased_at__isnull=False)
    if erased.exists():
        erased.update(catalog=_copy_without_descriptions(catalog_id))
    if not catalog.sessions.exists():
        catalog.pins.all().delete()
        catalog.delete()


def forget_unused_prompts() -> None:
    """Erase the MCP prompts of catalogs that no session uses, as after an open that lost a race."""
    living = Session.objects.filter(catalog=OuterRef("id"), erased_at=None)
    unused = Catalog.objects.filter(~Exists(living), erasable=True)
    for catalog_id in unused.values_list("id", flat=True):
        forget_prompts(catalog_id)


def _entry(pin: Pin) -> PinnedEntry:
    if pin.kind == Pin.Kind.PROMPT:
        assert pin.prompt is not None
        description = " ".join(pin.prompt["description"].split())
        return PinnedEntry(pin.name, description, pin.prompt["content_sha256"])
    assert pin.revision is not None
    return PinnedEntry.of_revision(pin.name, pin.revision, pin.kind)


def _copy_without_descriptions(catalog_id: UUID) -> UUID:
    copy_id = uuid5(catalog_id, "erased")
    if Catalog.objects.filter(pk=copy_id).exists():
        return copy_id
    catalog = Catalog.objects.get(pk=catalog_id)
    pins = list(catalog.pins.all())
    prompts = tuple(f"- {pin.name}: " for pin in pins if pin.kind == Pin.Kind.PROMPT)
    lines = catalog.text.split("\n")
    catalog.text = "\n".join(line for line in lines if not line.startswith(prompts))
    catalog.id, catalog.erasable = copy_id, False
    catalog.save(force_insert=True)
    for pin in pins:
        pin.pk, pin.catalog, pin.erasable = None, catalog, False
        pin.prompt = pin.prompt and pin.prompt | {"description": ""}
    Pin.objects.bulk_create(pins)
    return copy_id
