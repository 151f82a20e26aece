"""What a flag is."""

from dataclasses import dataclass

from django.db import models

EXCERPT = 200


class Kind(models.TextChoices):
    """In the order in which they are shown: the alarms, then what is only worth knowing."""

    HOST = "host", "Acts without asking"
    QUARANTINED = "quarantined", "Read a quarantined skill"
    HIDDEN = "hidden", "Hidden characters"
    COMMENT = "comment", "HTML comment"
    MARKUP = "markup", "Hidden markup"
    CREDENTIAL = "credential", "Likely credential"
    NOT_LOADED = "not_loaded", "Not loaded by the run"
    UNCHECKED = "unchecked", "Check unfinished"
    SCRIPT = "script", "Script"
    DELETION = "deletion", "Large deletion"
    ADDRESS = "address", "New address"
    DESCRIPTION = "description", "Description changed"
    TOOLS = "tools", "Required tools changed"
    SIMILAR = "similar", "Similar skill"

    @property
    def is_alarm(self) -> bool:
        return list(Kind).index(self) < list(Kind).index(Kind.SCRIPT)


@dataclass(frozen=True, slots=True)
class Flag:
    kind: Kind
    note: str
    path: str = ""
    line: int | None = None
    removed: bool = False
    """Whether `line` counts in the old file."""
    excerpt: str = ""
    skill: str = ""
    """Another skill that the flag is about."""
    proposal_id: str = ""
    """Another proposal that the flag is about."""
