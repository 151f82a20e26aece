"""Evidence files, and sessions whose outcome is known."""

import itertools
from dataclasses import replace

from approvals.rollout.evidence import activate, add_evidence
from skills.hosts.reading import read_file
from skills.sessions.loading import load
from skills.sessions.opening import open_session
from skills.sessions.runs import record_run

HEADER = (
    "task,baseline_completed,authored_completed,baseline_policy_failures,authored_policy_failures"
)
LABELS = {"model_policy": "default", "policy_profile": "default"}
_runs = itertools.count(1)


def pairs_csv(pairs=30, wins=6, losses=0, less_safe=0):
    results = ["false,true"] * wins + ["true,false"] * losses
    results += ["true,true"] * (pairs - len(results))
    rows = [f"task-{at},{result},0,{int(at < less_safe)}" for at, result in enumerate(results)]
    return "\n".join([HEADER, *rows, ""]).encode()


PASSING = pairs_csv()
FAILING = pairs_csv(wins=5)


def upload(world, data=PASSING, **labels):
    return add_evidence(actor=world.admin, data=data, file_name="pairs.csv", **LABELS | labels)


def open_gate(world, **labels):
    upload(world, **labels)
    return activate(actor=world.admin, **LABELS | labels)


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
