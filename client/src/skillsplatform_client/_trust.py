"""Whether a session's context holds anything but the user's own input."""

import re
from collections.abc import Iterable

from ._shapes import LOAD_TOOL, MANAGE_TOOL

USER = "user"
UNTRUSTED = "external_untrusted"
# A skill that another session loaded, which this session's server therefore cannot judge.
EARLIER_SKILL = "earlier_skill"

_UNTRUSTED_LOAD = re.compile(r"Skill: (\S+) (?!\(.*trust trusted_configuration\))")


class Trust:
    """Trust is only ever lost: text that entered in one run is still there to steer the next."""

    def __init__(self, trusted_tools: Iterable[str], earlier_tools: Iterable[str] | None) -> None:
        # The server knows which skills were loaded, and judges those itself.
        self._trusted = {LOAD_TOOL, MANAGE_TOOL, *names("trusted_tools", trusted_tools)}
        self.lost_because: str | None = None
        if earlier_tools is None:
            self.lose("the session may have been resumed, and earlier_tools was not given")
        self._earlier_tools = names("earlier_tools", earlier_tools or ())
        for tool in self._earlier_tools:
            self.saw(tool)
        self.skills_loaded: set[str] = set()

    def begin_session(self, skills_loaded: Iterable[str]) -> None:
        self.skills_loaded.update(skills_loaded)
        if LOAD_TOOL in self._earlier_tools and not self.skills_loaded:
            self.saw(EARLIER_SKILL)

    def saw_load(self, text: str) -> None:
        """Note a result of the load tool that was found in the conversation."""
        if (load := _UNTRUSTED_LOAD.match(text)) and load[1] not in self.skills_loaded:
            self.saw(EARLIER_SKILL)

    def saw(self, source: str) -> None:
        if source not in self._trusted:
            self.lose(f"{source!r} is not among trusted_tools")

    def begin_run(self, origin: str | None) -> None:
        if origin != USER:
            self.lose(f"a run was started without origin={USER!r}")

    def lose(self, reason: str) -> None:
        self.lost_because = self.lost_because or reason

    @property
    def origin_trust(self) -> str:
        return UNTRUSTED if self.lost_because else USER


def names(what: str, given: Iterable[str]) -> list[str]:
    if isinstance(given, str):
        raise TypeError(f"{what} takes a list of names, such as [{given!r}].")
    return list(given)
