"""Revisions, and what every other part of the model stands on."""

from collections import Counter

from django.db import transaction

from actions.withdraw import release
from skills.models import Revision
from skills.verifying import fault_in
from skillsplatform.integrations.models import Delivery
from skillsplatform.integrations.webhooks.delivering import empty_the_outbox
from tests.faults.model.histories import invariant, rule
from tests.faults.model.records import PEOPLES, ModelRevision, pick, picks
from tests.world import refused

EVENTS = ["revision.written", "canary.*", "trial.*"]


class Library:
    """Each history starts from `revisions`, and is rolled back. `outcomes` gathers what it met."""

    def __init__(self, world, admin, revisions, outcomes):
        self.world, self.admin, self.outcomes = world, admin, outcomes
        self.savepoint = transaction.savepoint()
        self.revisions = [ModelRevision(name, 1, body) for name, body in revisions.items()]
        self.events = Counter()
        self.texts = 0

    def end_history(self):
        assert not any(map(fault_in, Revision.objects.all()))
        empty_the_outbox()
        assert Counter(Delivery.objects.values_list("event__action", flat=True)) == self.events
        transaction.savepoint_rollback(self.savepoint)

    def new_text(self):
        self.texts += 1
        return f"Text {self.texts}."

    def revision(self, name, number):
        return next((r for r in self.revisions if (r.name, r.number) == (name, number)), None)

    def head(self, name):
        return sum(revision.name == name for revision in self.revisions)

    def live(self, name):
        return max((r.number for r in self.revisions if r.name == name and r.active), default=0)

    def write(self, name, body, edited=False):
        self.revisions.append(ModelRevision(name, self.head(name) + 1, body, edited))
        self.happened("revision.written")
        self.settle()

    def settle(self):
        """What follows from a change to the library."""

    def happened(self, action):
        self.events[action] += 1
        self.outcomes.add(action)

    def expect(self, reply, status, code):
        self.outcomes.add(code)
        refused(reply, status, code)

    @rule(name=PEOPLES)
    def import_skill(self, name):
        self.world.add_skill(name, text := self.new_text())
        self.write(name, text)

    @rule(number=picks, how=["archive", "quarantine", "release"])
    def withdraw(self, number, how):
        revision = pick(self.revisions, number)
        if how == "release":
            release(actor=self.world.admin, revision=self.world.revision(str(revision)))
            revision.quarantined = False
        else:
            getattr(self.world, how)(str(revision))
            setattr(revision, f"{how}d", True)
        self.settle()

    @invariant
    def revisions_match(self):
        stored = Revision.objects.values_list("skill__name", "number", "body")
        assert sorted(stored) == sorted((r.name, r.number, f"{r.body}\n") for r in self.revisions)
        for name, live in self.world.tenant.skills.values_list("name", "live__number"):
            assert (live or 0) == self.live(name)
