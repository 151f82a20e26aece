"""A model's tool arguments, which may be anything at all."""

import json
from collections.abc import Mapping
from typing import Any

from ._shapes import LOAD_TOOL, MANAGE_TOOL

# Fixed here, not read from the tools' schemas, so that nothing can add trust or an id to them.
ALLOWED = {
    LOAD_TOOL: ("name", "path"),
    MANAGE_TOOL: (
        "operation",
        "name",
        "summary",
        "expected_revision",
        "skill_md",
        "files",
        "replacements",
    ),
}


class BadArguments(Exception):
    """The message is worded for the model."""


def read_arguments(tool: str, given: object) -> dict[str, Any]:
    """Plain JSON values under the tool's own keys. The server checks the values."""
    try:
        if not isinstance(given, str):
            given = json.dumps(dict(given) if isinstance(given, Mapping) else given)
        arguments = json.loads(given)
    except json.JSONDecodeError as error:
        raise BadArguments(f"The arguments are not valid JSON: {error}.") from None
    except (TypeError, ValueError, RecursionError):
        raise BadArguments("The arguments are not plain JSON values.") from None
    allowed = ", ".join(ALLOWED[tool])
    if not isinstance(arguments, dict):
        raise BadArguments(f"The arguments must be one JSON object. Its keys may be: {allowed}.")
    for key, value in arguments.items():
        if key not in ALLOWED[tool]:
            raise BadArguments(f"{tool} takes no {key[:80]!a}. It takes only: {allowed}.")
        items = value if key == "replacements" and isinstance(value, list) else [value]
        if not all(map(_is_flat, items)):
            raise BadArguments(f"{key} has the wrong type. Follow the tool's schema.")
    if not isinstance(arguments.get("name"), str):
        raise BadArguments("name is required, and must be a string.")
    return {key: value for key, value in arguments.items() if value is not None}


def _is_flat(value: object) -> bool:
    inner = value.values() if isinstance(value, dict) else [value]
    return not any(isinstance(each, list | dict) for each in inner)
