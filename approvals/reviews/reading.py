"""SKILL.md as a reviewer reads it. It comes from rows, so it needs no package store."""

from dataclasses import replace

import yaml

from accounts.actors import Actor
from approvals.models import Draft
from skills import envelope
from skills.models import Revision, Trust
from skills.package import SKILL_MD
from skills.sessions.contents import Loaded
from skills.sessions.loading import load
from skills.sessions.models import Session


def read_skill_md(actor: Actor, session: Session, name: str) -> Loaded:
    """The whole file and not the body alone, since a patch has to send the front matter back."""
    loaded = load(actor=actor, session_id=session.id, name=name)
    header = (loaded.text or "").partition("\n\n")[0]
    whole = _whole(Revision.objects.get(pins__catalog=session.catalog_id, pins__name=name))
    shown = envelope.block(whole) if loaded.trust == Trust.UNTRUSTED else whole
    return replace(loaded, path=SKILL_MD, text=f"{header}\nFile: {SKILL_MD}\n\n{shown}")


def _whole(revision: Revision) -> str:
    """What was proposed is kept as it was typed. An import's front matter is written anew."""
    proposed = Draft.objects.filter(proposal__revision=revision).values_list("after", flat=True)
    if isinstance(text := (proposed.first() or {}).get(SKILL_MD), str):
        return text
    head = yaml.safe_dump(revision.manifest, sort_keys=False, allow_unicode=True, width=2**31)
    return f"---\n{head}---\n{revision.body}"
