"""A skill's line in a catalog: its name, description, version and required tools."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import QuerySet, Sum
from django.db.models.functions import Length

from core import memory
from skills import envelope
from skills.models import FEW_LISTS, Revision, Trust

# The front matter keys that shape a catalog, each as hosts spell it.
WHEN_TO_USE = ("when-to-use", "when_to_use")
MANUAL_ONLY = ("disable-model-invocation", "disable_model_invocation")
_YES = {"true", "yes", "on", "1"}

MAX_WHEN_TO_USE = 2048


def entry_line(
    name: str,
    description: str,
    trust: str,
    *,
    when_to_use: str = "",
    version: str = "",
    required_tools: Sequence[str] = (),
) -> str:
    text = description + when_to_use_suffix(when_to_use)
    if version:
        text += f" (version {version})"
    if required_tools:
        text += f" (requires {', '.join(required_tools)})"
    return f"- {name}: {envelope.inline(text) if trust == Trust.UNTRUSTED else text}\n"


def when_to_use_suffix(when_to_use: str) -> str:
    """Return what `when_to_use` adds to a line."""
    return f" When to use: {when_to_use}" if when_to_use else ""


def when_to_use_in(manifest: Mapping[str, Any]) -> str:
    value = _either_spelling(manifest, WHEN_TO_USE)
    parts = value if isinstance(value, list) else [value]
    text = " ".join("; ".join(part for part in parts if isinstance(part, str)).split())
    return text[:MAX_WHEN_TO_USE]


def is_manual_only(manifest: Mapping[str, Any]) -> bool:
    """Return whether only a person may ask for the skill. Front matter's scalars are strings."""
    return str(_either_spelling(manifest, MANUAL_ONLY)).strip().lower() in _YES


def catalog_keys(manifest: Mapping[str, Any]) -> dict[str, str]:
    """Return the least front matter that gives a skill the same place in a catalog."""
    return {WHEN_TO_USE[0]: when_to_use_in(manifest), MANUAL_ONLY[0]: str(is_manual_only(manifest))}


def outlines(revisions: QuerySet[Revision]) -> list[Revision]:
    """Return revisions as a catalog needs them, since an agent may have a thousand.

    Their bodies and files are deferred, and their manifests hold only the keys above.
    """
    memory.expect(8 * revisions.aggregate(size=Sum(Length("entry"), default=0))["size"])
    found = []
    rows = revisions.select_related("skill")
    rows = rows.defer("body", "files", "warnings", "skill__live_description")
    for each in rows.iterator(FEW_LISTS):
        readers = {WHEN_TO_USE: when_to_use_in, MANUAL_ONLY: is_manual_only}
        each.manifest = {
            key: str(read({key: each.manifest[key]}))
            for spellings, read in readers.items()
            for key in spellings
            if each.manifest.get(key)
        }
        found.append(each)
    return found


def _either_spelling(manifest: Mapping[str, Any], spellings: tuple[str, str]) -> Any:
    return manifest.get(spellings[0]) or manifest.get(spellings[1])
