"""Opening sessions, and loading in them."""

import itertools

from skills.agents.canary_rules import assign
from skills.agents.models import Canary
from tests.faults.model.canaries import Canaries
from tests.faults.model.histories import rule
from tests.faults.model.records import ENABLED, ModelSession, pick, picks
from tests.world import ApiSession, ok

ORDERS = [order for count in (1, 2, 3) for order in itertools.permutations(ENABLED, count)]


class Sessions(Canaries):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.sessions = []

    def key_for(self, on_candidate):
        """Sides go by ids that differ each time, and a history must repeat exactly."""
        canary = Canary.objects.get(pk=self.running.id)
        keys = map(str, itertools.count())
        return next(key for key in keys if assign(canary, key).on_candidate == on_candidate)

    @rule(on_candidate=[False, True])
    def open(self, on_candidate):
        key, revisions = self.running and self.key_for(on_candidate), self.resolved()
        if self.running and on_candidate and (candidate := self.running.candidate).active:
            revisions = self.resolved(**{candidate.name: candidate.number})
        reply = self.world.runtime.post("/sessions", {"agent": "support", "canary_key": key})
        if not revisions:
            return self.expect(reply, 409, "reference_unresolved")
        session = ApiSession(self.world.runtime, ok(reply, 201))
        assert session.pins == {name: revision.number for name, revision in revisions.items()}
        return self.sessions.append(ModelSession(session, session.pins))

    @rule(number=picks, names=ORDERS)
    def load(self, number, names):
        session = pick(self.sessions, number)
        for name in names:
            pinned = self.revision(name, session.pins[name])
            reply = session.api.load(name)
            if session.erased:
                self.expect(reply, 404, "not_found")
            elif pinned.quarantined:
                self.expect(reply, 410, "quarantined")
            elif len(session.loaded | {name}) > 2:
                self.expect(reply, 409, "load_limit")
            else:
                assert pinned.body in ok(reply)["text"]
                session.loaded.add(name)
