"""A revision as the extension lays it out: a URI and a digest for each file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING
from uuid import UUID

from skills import store
from skills.models import Revision
from skills.references import Reference
from skills.sessions.immutable import remembered

if TYPE_CHECKING:
    from mcp.extensions.skills.types import Skill
    from mcp.types import Resource

# The extension wants the skill's name as the last folder, so the revision goes before it.
_ROOT = re.compile(r"skill://r([1-9][0-9]{0,8})/([a-z0-9-]{1,64})(?:/|\Z)")


@dataclass(frozen=True, slots=True)
class Layout:
    """Holds no file's bytes. Files and directories are found by their URIs."""

    entry: "Skill"
    files: Mapping[str, "Resource"]
    directories: Mapping[str, Sequence["Resource"]]


def reference_in(uri: str) -> Reference | None:
    root = _ROOT.match(uri)
    return Reference(root[2], int(root[1])) if root else None


@remembered(512)
def layout_of(revision_id: UUID) -> Layout | str:
    """The layout, or else why the extension finds the revision invalid."""
    # The SDK is large and slow to import, and most processes never need it.
    from mcp.extensions.skills.catalog import SkillCatalog
    from pydantic_core import from_json

    revision = Revision.objects.select_related("skill").defer("body").get(pk=revision_id)
    root = f"r{revision.number}/{revision.skill.name}"
    files = {f"{root}/{file.path}": file.content for file in store.read_files(revision)}
    uri = f"skill://{root}/SKILL.md"
    try:
        catalog = SkillCatalog(files)
        # YAML can hold a number too long for a host's JSON parser, which would lose the whole list.
        from_json(catalog.skills[uri].model_dump_json())
    except ValueError as error:
        return str(error).removeprefix(f"{root}/").replace(f"skill {uri!r} ", "")
    return Layout(catalog.skills[uri], catalog.resources, catalog.directories)
