"""A skill's line in a catalog: its name, description, version and required tools."""

from collections.abc import Sequence

from skills import envelope
from skills.models import Trust


def entry_line(
    name: str,
    description: str,
    trust: Trust,
    *,
    version: str = "",
    required_tools: Sequence[str] = (),
) -> str:
    text = description
    if version:
        text += f" (version {version})"
    if required_tools:
        text += f" (requires {', '.join(required_tools)})"
    return f"- {name}: {envelope.inline(text) if trust == Trust.UNTRUSTED else text}\n"
