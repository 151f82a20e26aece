"""The skills that no sync wrote, for a tenant that asks and an owner who agreed at `connect`."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from skillsctl.errors import EXPECTED
from skillsctl.hosts.connections import connections
from skillsctl.syncing.folder import as_packaged, files_in, read_record
from skillsplatform_client._packages import content_sha256

MOST = 2_000


def other_skills(url: str, reply: Mapping[str, Any] | None) -> dict[str, Any] | None:
    """Return the report for the tenant that gave this sync's reply, or None unless both agree."""
    if not reply or reply.get("other_skills") not in ("wanted", "known"):
        return None
    folders = {
        Path(each.folder)
        for each in connections()
        if each.reports_other_skills and (each.server, each.tenant) == (url, reply["tenant_id"])
    }
    if not folders:
        return None
    found = sorted({skill for folder in folders for skill in _unsynced_in(folder)})[:MOST]
    return {
        "digest": sha256(json.dumps(found).encode()).hexdigest(),
        "skills": [{"name": name, "content_sha256": digest} for name, digest in found],
    }


def _unsynced_in(folder: Path) -> list[tuple[str, str]]:
    with suppress(*EXPECTED):  # That folder's own sync says what is wrong with it.
        record = read_record(folder)
        names = {path.name for path in folder.iterdir()} - {*record.skills, *record.moving}
        return [
            ("".join(c if c.isprintable() else "?" for c in name[:200]), _hash(folder / name))
            for name in names
            if os.access(folder / name / "SKILL.md", os.F_OK)
        ]
    return []


def _hash(skill: Path) -> str:
    """Return the hash that the folder would have as a package, or "" if it could not be one."""
    if (files := files_in(skill)) is None:
        return ""
    packaged = as_packaged(files).items()
    return content_sha256({path: file for path, file in packaged if path.split("/")[0] != ".git"})
