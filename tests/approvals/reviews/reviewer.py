"""Reporting runs, and reviewing them in this process against a scripted model server."""

import itertools

from django.utils import timezone

from learning.reviews.models import Review
from skillsplatform.tasks import review_run
from tests.model_servers import call, say
from tests.world import ok, skill_md

TRANSCRIPT = [
    {"role": "user", "content": "Refund order 4411."},
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [
            {"id": "c1", "type": "function", "function": {"name": "refund", "arguments": "{}"}}
        ],
    },
    {"role": "tool", "tool_call_id": "c1", "content": "Refunded."},
]
COMPLETED = {"status": "completed", "tool_calls": 1, "transcript": TRANSCRIPT}
_runs = itertools.count(1)


def create(name, body="Refund each charge on its own.", **arguments):
    arguments = {"summary": "It worked.", "skill_md": skill_md(name, body), **arguments}
    return call("skill_manage", operation="create", name=name, **arguments)


def create_and_go_on(name):
    """A proposal ends a review, unless another call in its turn was refused."""
    return create(name) + call("shell")


def patch(name, revision, body="Refund the newest charge first.", operation="patch", **arguments):
    arguments = {"summary": "It worked.", "skill_md": skill_md(name, body), **arguments}
    return call(
        "skill_manage", operation=operation, name=name, expected_revision=revision, **arguments
    )


def replacing(tool, name, revision, old, new, **arguments):
    replacements = [{"old": old, "new": new}]
    arguments = {"summary": "It worked.", "replacements": replacements, **arguments}
    return call(tool, name=name, expected_revision=revision, **arguments)


def suggest(name, revision=1, old="refund it.", new="refund its newest charge.", **arguments):
    return replacing("skill_suggest", name, revision, old, new, **arguments)


def report(session, run_id=None, **body):
    run_id = run_id or f"run-{next(_runs)}"
    return session.api.put(f"{session.path}/runs/{run_id}", {**COMPLETED, **body})


def make_due():
    """Let every lease and every wait before a retry run out."""
    Review.objects.update(due_at=timezone.now())


class Reviewer:
    def __init__(self, world, server):
        self.world = world
        self.server = server

    def queue(self, session=None, **body):
        session = session or self.world.runtime.open()
        assert ok(report(session, **body))["review"] == "queued"
        return Review.objects.latest("id")

    def run(self, review):
        review_run(str(review.id))
        return Review.objects.get(pk=review.id)

    def review(self, *turns, session=None, **body):
        """A run reported and reviewed by a model that takes these turns."""
        if turns:
            self.server.script(*turns)
        return self.run(self.queue(session, **body))

    def suggestion(self, name="refunds", *, runtime=None, **arguments):
        """The review of a run that loaded a person's skill, by a model that suggests on it."""
        session = (runtime or self.world.runtime).open()
        ok(session.load(name))
        turns = [call("skill_load", name=name), suggest(name, **arguments), say("Done.")]
        return self.review(*turns, session=session)

    @property
    def told(self):
        """What the model was told in answer to its calls, in its latest conversation."""
        return self.server.requests[-1].results

    @property
    def prompt(self):
        return self.server.requests[-1].prompt
