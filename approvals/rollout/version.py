"""The version of authoring that evidence is gathered for."""

from enum import Enum

# Raised whenever the reviewer's prompt or the authoring tools change, since evidence gathered with
# the old ones says nothing of the new. Those stay, for the activations that were earned with them.
AUTHORING_VERSION = 2


class Feature(Enum):
    """What a later version brought."""

    REPLACEMENTS = 2, "Agents and reviews patch by exact replacements"
    SUGGESTIONS = 2, "Reviews make suggestions on people's skills"
    NEXT_TRY = 2, "A review writes the next try after a request for changes"
    HINDSIGHT = 2, "Reviews are told of trials' verdicts, and of scores that are not poor"

    def __init__(self, since: int, label: str) -> None:
        self.since, self.label = since, label

    def is_in(self, version: int) -> bool:
        return version >= self.since
