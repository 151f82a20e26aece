"""Putting hooks into a host's JSON settings, and taking them out, with all else left as it is."""

import copy
import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from skillsctl.errors import Failure

Handler = dict[str, Any]
Settings = dict[str, Any]

_OURS = re.compile(r" -m skillsctl hook [\w -]+$")


def content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def parse(path: Path, content: bytes | None) -> Settings:
    try:
        settings = json.loads(content) if content and content.strip() else {}
    except (ValueError, RecursionError) as error:
        raise Failure(
            f"{path} is not plain JSON ({error}), so it was left alone. "
            "Mend it, or take out any comments, and try again."
        ) from None
    hooks = settings.get("hooks", {}) if isinstance(settings, dict) else None
    if not isinstance(hooks, dict):
        raise Failure(f"{path} is not an object with an object under `hooks`. It was left alone.")
    return dict(settings)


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


def with_hooks(path: Path, settings: Settings, handlers: Mapping[str, Handler]) -> Settings:
    """Ours are replaced where they stand, since Codex knows a trusted hook by its place."""
    settings, present = copy.deepcopy(settings), ours_in(settings)
    for event, handler in handlers.items():
        groups = settings.setdefault("hooks", {}).setdefault(event, [])
        if not isinstance(groups, list):
            raise Failure(f"In {path}, `hooks.{event}` is not a list. The file was left alone.")
        if event in present:
            outer, inner, _ = present[event]
            groups[outer]["hooks"][inner] = handler
        else:
            groups.append({"hooks": [handler]})
    return settings


def without_hooks(settings: Settings, original: Settings) -> Settings:
    """What our going leaves empty goes too, unless it was there before we came."""
    settings = copy.deepcopy(settings)
    while present := ours_in(settings):
        hooks = settings["hooks"]
        for event, (outer, inner, _) in present.items():
            del hooks[event][outer]["hooks"][inner]
            if not hooks[event][outer]["hooks"]:
                del hooks[event][outer]
            if not hooks[event] and event not in original.get("hooks", {}):
                del hooks[event]
        if not hooks and "hooks" not in original:
            del settings["hooks"]
    return settings


def laid_out(settings: Settings, like: bytes | None) -> bytes:
    """With the file's own indent and line ends, so that a diff of it shows only the hooks."""
    indent = re.search(rb"\n([ \t]+)\S", like or b"")
    text = json.dumps(settings, indent=indent[1].decode() if indent else 2, ensure_ascii=False)
    ending = "\r\n" if b"\r\n" in (like or b"") else "\n"
    return f"{text}\n".replace("\n", ending).encode(errors="backslashreplace")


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
