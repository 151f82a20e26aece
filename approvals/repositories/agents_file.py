"""Reading agents.toml. Each mistake is named by its line or its key."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from core.refusals import Refusal, did_you_mean, require_label, require_name
from skills.agents.catalog import LARGEST, with_preset
from skills.agents.specs import MAX_LABEL, Spec, parse_include, parse_references
from skills.package.errors import printable, quoted

FILE = "agents.toml"
MAX_BYTES = 1024 * 1024
MAX_AGENTS = 1000
# tomllib takes quadratic time and memory over the parts of one dotted key.
MAX_KEY_PARTS = 4
_LABELS = ("model_policy", "policy_profile")
_LISTS = ("skills", "include")
_KEYS = (*_LISTS, *_LABELS, "preset", *LARGEST)
_TOO_MANY = f"One file can hold at most {MAX_AGENTS:,} agents."

_QUOTED = r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?"""
# Texts and comments match too, so that nothing is found inside them.
_SKIMMED = re.compile(
    rf"(?P<long_key>(?:\.[ \t]*+(?:[\w-]++|{_QUOTED})[ \t]*+){{{MAX_KEY_PARTS}}})"
    r"|(?P<agent>\bskills[ \t]*+=)"
    r'|"{3}(?:[^"\\]|\\.|"(?!""))*+"{0,5}'
    r"|'{3}(?:[^']|'(?!''))*+'{0,5}"
    rf"|{_QUOTED}|#[^\n]*+",
    re.DOTALL,
)


def read_tables(data: bytes) -> dict[str, Any]:
    """Return each agent's table, for `read_agent`."""
    document = _parsed(data)
    for key in document:
        if key != "agents":
            with at_key(key):
                raise _mistake("Write each agent as a table, such as [agents.support].")
    tables = document.get("agents", {})
    with at_key("agents"):
        if not isinstance(tables, dict):
            raise _mistake("Write each agent as a table, such as [agents.support].")
        if len(tables) > MAX_AGENTS:
            raise _mistake(_TOO_MANY)
    return tables


def read_agent(name: str, table: object, now: Spec) -> Spec:
    """Return the spec `now`, changed by what the agent's table sets."""
    with at_key("agents", name):
        require_name("An agent's name", name)
        if not isinstance(table, dict):
            raise _mistake("Write the agent as a table, such as [agents.support].")
    values = {}
    for key, value in table.items():
        with at_key("agents", name, key):
            values[key] = _value(key, value)
    with at_key("agents", name):
        if "skills" not in values and "include" not in values:
            raise _mistake("It lists no skills. For none, write skills = [].")
    with at_key("agents", name, "preset"):
        budgets = with_preset(values.get("preset"), {k: values[k] for k in LARGEST if k in values})
    with at_key("agents", name):
        stated = {key: values[key] for key in (*_LISTS, *_LABELS) if key in values}
        return replace(now, budgets=replace(now.budgets, **budgets), **stated)


@contextmanager
def at_key(*parts: str) -> Iterator[None]:
    """Say which key a refusal is about."""
    try:
        yield
    except Refusal as refusal:
        key = ".".join(printable(part, 80) for part in parts)
        raise Refusal(refusal.code, f"{FILE}, {key}: {refusal.detail}") from None


def _parsed(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise _mistake(f"{FILE} is over {MAX_BYTES >> 20} MiB.")
    _skim(data.decode(errors="replace"))
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise _mistake(f"{FILE}, line {number}: This is not UTF-8. Save it as UTF-8.") from None
    except ValueError as error:
        raise _mistake(f"{FILE} is not valid TOML: {printable(str(error), 300)}.") from None
    except RecursionError:
        raise _mistake(f"{FILE} nests its lists or tables too deeply.") from None


def _skim(text: str) -> None:
    """Refuse what the parser would take seconds over."""
    agents = 0
    for found in _SKIMMED.finditer(text):
        if found["long_key"]:
            number = text.count("\n", 0, found.start()) + 1
            fault = f"A key has over {MAX_KEY_PARTS} parts. Put a text with dots in quotes."
            raise _mistake(f"{FILE}, line {number}: {fault}")
        if found["agent"] and (agents := agents + 1) > MAX_AGENTS:
            with at_key("agents"):
                raise _mistake(_TOO_MANY)


def _value(key: str, value: object) -> Any:
    if key not in _KEYS:
        hint = did_you_mean(key[:80], _KEYS) or f" An agent takes {', '.join(_KEYS)}."
        raise _mistake(f"There is no key {quoted(key)}.{hint}")
    if key == "skills":
        if not (isinstance(value, list) and all(isinstance(each, str) for each in value)):
            raise _mistake('It must be a list of references, such as ["refunds", "returns@3"].')
        return tuple(parse_references(value))
    if key == "include":
        if not (isinstance(value, list) and all(isinstance(each, str) for each in value)):
            raise _mistake('It must be a list of agents, such as ["company", "backend"].')
        return parse_include(value)
    if key in LARGEST:
        if type(value) is not int or not 1 <= value <= LARGEST[key]:
            raise _mistake(f"It must be a whole number from 1 to {LARGEST[key]:,}, with no quotes.")
        return value
    if not isinstance(value, str):
        raise _mistake("It must be text, in quotes.")
    return require_label("It", value, most=MAX_LABEL)


def _mistake(detail: str) -> Refusal:
    return Refusal("invalid_request", detail)
