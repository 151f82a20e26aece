"""SKILL.md as a reviewer reads it. Where rows can give it, it needs no package store."""

from collections.abc import Collection
from dataclasses import replace

import yaml

from accounts.actors import Actor
from approvals.models import Draft
from skills import envelope, store
from skills.models import Revision, Skill, Source, Trust
from skills.package import SKILL_MD
from skills.package.build import root_file
from skills.sessions.contents import Loaded
from skills.sessions.loading import load
from skills.sessions.models import Session


def read_skill_md(
    actor: Actor, session: Session, name: str, suggestible: Collection[Skill]
) -> Loaded:
    """The whole file and not the body alone, since a patch may touch the front matter."""
    loaded = load(actor=actor, session_id=session.id, name=name)
    header = (loaded.text or "").partition("\n\n")[0]
    revision = Revision.objects.get(pins__catalog=session.catalog_id, pins__name=name)
    whole = _whole(revision, exact=revision.source == Source.AGENT or revision.skill in suggestible)
    shown = envelope.block(whole) if loaded.trust == Trust.UNTRUSTED else whole
    return replace(loaded, path=SKILL_MD, text=f"{header}\nFile: {SKILL_MD}\n\n{shown}")


def _whole(revision: Revision, *, exact: bool) -> str:
    """Text that may be patched must be `exact`. Other front matter can be written anew."""
    proposed = Draft.objects.filter(proposal__revision=revision).values_list("after", flat=True)
    if isinstance(text := (proposed.first() or {}).get(SKILL_MD), str):
        return text
    if exact:
        return root_file(store.read_files(revision)).text or ""
    head = yaml.safe_dump(revision.manifest, sort_keys=False, allow_unicode=True, width=2**31)
    return f"---\n{head}---\n{revision.body}"
