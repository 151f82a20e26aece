"""Putting hooks into a host's JSON settings, and taking them out, with all else left as it is."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from skillsctl.errors import Failure
from skillsctl.hosts.jsontext import JsonText

Handler = dict[str, Any]
Settings = dict[str, Any]

_OURS = re.compile(r" -m skillsctl hook [\w -]+$")


def content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def parse(path: Path, content: bytes | None, *, comments: bool) -> JsonText:
    content = content or b""
    try:
        text = content.decode(json.detect_encoding(content))
        settings = JsonText(text if text.strip() else "{}\n")
        value = settings.value if comments else json.loads(settings.text)
    except (ValueError, RecursionError) as error:
        raise Failure(
            f"{path} is not {'' if comments else 'plain '}JSON ({error}), so it was left alone. "
            "Mend it, and try again."
        ) from None
    if not (isinstance(value, dict) and isinstance(value.get("hooks", {}), dict)):
        raise Failure(f"{path} is not an object with an object under `hooks`. It was left alone.")
    return settings


def ours_in(settings: Settings) -> dict[str, tuple[int, int, Handler]]:
    """By event: the place of our handler's group, its place in that group, and the handler."""
    return {
        event: (outer, inner, handler)
        for event, groups in settings.get("hooks", {}).items()
        for outer, group in enumerate(groups if isinstance(groups, list) else [])
        if isinstance(group, dict) and isinstance(group.get("hooks"), list)
        for inner, handler in enumerate(group["hooks"])
        if _is_ours(handler)
    }


def with_hooks(path: Path, settings: JsonText, handlers: Mapping[str, Handler]) -> JsonText:
    """Ours are replaced where they stand, since Codex knows a trusted hook by its place."""
    present = ours_in(settings.value)
    if "hooks" not in settings.value:
        settings = settings.with_value(["hooks"], {})
    for event, handler in handlers.items():
        if event not in settings.value["hooks"]:
            settings = settings.with_value(["hooks", event], [])
        if not isinstance(groups := settings.value["hooks"][event], list):
            raise Failure(f"In {path}, `hooks.{event}` is not a list. The file was left alone.")
        if event not in present:
            settings = settings.with_value(["hooks", event, len(groups)], {"hooks": [handler]})
        elif present[event][2] != handler:
            outer, inner, _ = present[event]
            settings = settings.with_value(["hooks", event, outer, "hooks", inner], handler)
    return settings


def without_hooks(settings: JsonText, original: Settings) -> JsonText:
    """What our going leaves empty goes too, unless it was there before we came."""
    while present := ours_in(settings.value):
        event, (outer, inner, _) = present.popitem()
        hooks = settings.value["hooks"]
        keys: list[str | int] = ["hooks", event, outer, "hooks", inner]
        if len(hooks[event][outer]["hooks"]) == 1:
            keys = ["hooks", event, outer]
            if len(hooks[event]) == 1 and event not in original.get("hooks", {}):
                keys = ["hooks", event] if len(hooks) > 1 or "hooks" in original else ["hooks"]
        settings = settings.without(keys)
    return settings


def require_writable(path: Path) -> None:
    nearest = next(each for each in (path.resolve(), *path.resolve().parents) if each.exists())
    if not os.access(nearest, os.W_OK):
        raise Failure(f"{nearest} is read-only, so the hooks in {path} cannot be changed.")


def replace(path: Path, content: bytes | None) -> None:
    """Whole or not at all, through any link, and with the file's mode. None removes the file."""
    target = path.resolve()
    if content == content_of(target):
        return
    require_writable(path)
    if content is None:
        target.unlink()
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".skillsctl-") as scratch:
        draft = Path(scratch, "draft")
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def _is_ours(handler: object) -> bool:
    match handler:
        case {"command": str(), "args": list(words)}:
            return bool(_OURS.search(" ".join(map(str, words))))
        case {"command": str(command)}:
            return bool(_OURS.search(command))
    return False
