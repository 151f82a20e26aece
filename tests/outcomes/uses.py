"""Sessions whose outcome is known."""

import itertools
from dataclasses import replace

from skills.rawfiles.reading import read_file
from skills.sessions.loading import load
from skills.sessions.opening import open_session
from skills.sessions.runs import record_run

_runs = itertools.count(1)


class Use:
    """One session of `support`, through the services and so quicker than the API."""

    def __init__(self, actor):
        self.actor = actor
        self.id = open_session(actor=actor, agent="support").id

    def load(self, name, path=None):
        load(actor=self.actor, session_id=self.id, name=name, path=path)
        return self

    def end(self, *statuses):
        for status in statuses:
            run_id = f"run-{next(_runs)}"
            record_run(
                actor=self.actor, session_id=self.id, run_id=run_id, status=status, tool_calls=1
            )
        return self


def use(world, name, *, completed=0, failed=0):
    actor = world.runtime.actor
    for status in ["completed"] * completed + ["failed"] * failed:
        Use(actor).load(name).end(status)


def read_as_a_host(world, name):
    host = replace(world.runtime.actor, bound_agent="support")
    read_file(actor=host, uri=f"skill://r1/{name}/SKILL.md")
