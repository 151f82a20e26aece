"""Sessions whose outcome is known."""

import itertools
from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from actions.score import score_run
from skills.agents import canaries
from skills.agents.canary_rules import Split, assign
from skills.rawfiles import read_file
from skills.references import Reference
from skills.sessions.loading import load
from skills.sessions.opening import open_session
from skills.sessions.runs import record_run

_runs = itertools.count(1)


class Use:
    """One session of `support`, through the services and so quicker than the API."""

    def __init__(self, actor, canary_key=None):
        self.actor = actor
        self.id = open_session(actor=actor, agent="support", canary_key=canary_key).id

    def load(self, name, path=None):
        load(actor=self.actor, session_id=self.id, name=name, path=path)
        return self

    def end(self, *statuses):
        for status in statuses:
            run_id = f"run-{next(_runs)}"
            self.run, _ = record_run(
                actor=self.actor, session_id=self.id, run_id=run_id, status=status, tool_calls=1
            )
        return self

    def score(self, value, name="success"):
        """The run that ended last."""
        score_run(actor=self.actor, run=self.run, name=name, value=value)
        return self


def use(world, name, *, completed=0, failed=0):
    actor = world.runtime.actor
    for status in ["completed"] * completed + ["failed"] * failed:
        Use(actor).load(name).end(status)


def read_as_a_host(world, name):
    host = replace(world.runtime.actor, bound_agent="support")
    read_file(actor=host, uri=f"skill://r1/{name}/SKILL.md")


def start_canary(world, **options):
    """`support` floated on refunds. Half of its sessions now get revision 1, and half 2."""
    for body in ("One.", "Two."):
        world.add_skill("refunds", body)
    world.enable("refunds")
    split = Split(Reference("refunds", 2), 50, **options)
    return canaries.start(actor=world.admin, agent="support", split=split, baseline=1)


def key_on(canary, *, candidate):
    keys = map(str, itertools.count())
    return next(key for key in keys if assign(canary, key).on_candidate == candidate)


def fill_canary(canary, *, baseline, candidate, days_ago=0):
    """A day's counts: for each side, how many succeeded and out of how many."""
    day = timezone.now().date() - timedelta(days=days_ago)
    for on_candidate, (total, keys) in ((False, baseline), (True, candidate)):
        canary.days.create(
            on_candidate=on_candidate, day=day, sessions=keys, keys=keys, total=total
        )
