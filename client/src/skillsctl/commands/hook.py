"""`skillsctl hook HOST MOMENT [--reload]`, which a host runs with an event on standard input."""

import json
import os
import sys

from skillsctl.hosts.spool import spool_event

_RELOAD = {"hookSpecificOutput": {"hookEventName": "SessionStart", "reloadSkills": True}}


def hook(arguments: list[str]) -> int:
    """Spool the event and return 0, since a host takes another status for a failure or a veto."""
    try:
        payload = sys.stdin.buffer.read()
        if os.environ.get("SKILLS_TRIAL") == "1":
            return 0
        host, moment, *options = arguments
        spool_event(host, moment, json.loads(payload), wait="--reload" in options)
        if "--reload" in options:
            print(json.dumps(_RELOAD))
    except Exception as error:
        print(f"skillsctl: this event was not recorded: {error!r}", file=sys.stderr)
    return 0
