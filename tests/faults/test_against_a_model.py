"""Random histories through the services and the API, each step held against a simple model."""

from dataclasses import dataclass, field

from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from approvals.library import withdrawals
from approvals.models import Proposal
from skills.models import Revision
from skills.verify import fault_in
from tests.world import ApiSession, ok, refused

PEOPLES, AGENTS = ["p1", "p2"], ["a1", "a2"]
ENABLED = ["p1", "p2", "a1"]
picks = st.integers(0, 50)


def pick(items, number):
    """Counted from the newest, where shrunk and small numbers do the most."""
    return items[-1 - number % len(items)]


@dataclass
class ModelRevision:
    name: str
    number: int
    body: str
    archived: bool = False
    quarantined: bool = False

    def __str__(self):
        return f"{self.name}@{self.number}"


@dataclass
class ModelSession:
    api: ApiSession
    pins: dict
    loaded: set = field(default_factory=set)
    erased: bool = False


@dataclass
class ModelProposal:
    reply: dict
    session: ModelSession
    body: str
    seen: tuple
    status: str = "pending"


class Platform(RuleBasedStateMachine):
    def __init__(self, world, outcomes):
        super().__init__()
        self.world, self.outcomes = world, outcomes
        self.savepoint = transaction.savepoint()
        self.revisions, self.sessions, self.proposals = [], [], []
        self.texts = 0

    def teardown(self):
        try:
            assert not any(map(fault_in, Revision.objects.all()))
        finally:
            transaction.savepoint_rollback(self.savepoint)

    def new_text(self):
        self.texts += 1
        return f"Text {self.texts}."

    def head(self, name):
        return sum(revision.name == name for revision in self.revisions)

    def live(self, name):
        usable = [r for r in self.revisions if r.name == name and not (r.archived or r.quarantined)]
        return usable[-1].number if usable else 0

    def write(self, name, body):
        self.revisions.append(ModelRevision(name, self.head(name) + 1, body))
        self.settle()

    def settle(self):
        for proposal in self.proposals:
            name = proposal.reply["name"]
            if proposal.status == "pending" and proposal.seen != (self.head(name), self.live(name)):
                proposal.status = "stale"

    def expect(self, reply, status, code):
        self.outcomes.add(code)
        refused(reply, status, code)

    @initialize()
    def start(self):
        for name in PEOPLES:
            self.import_skill(name)
        self.world.add_agent_skill("a1", "First.")
        self.write("a1", "First.")
        self.world.enable(*ENABLED)
        self.open()
        self.propose(0, "a1", 0)

    @rule(name=st.sampled_from(PEOPLES))
    def import_skill(self, name):
        self.world.add_skill(name, text := self.new_text())
        self.write(name, text)

    @rule(number=picks, how=st.sampled_from(["archive", "quarantine", "release"]))
    def withdraw(self, number, how):
        revision = pick(self.revisions, number)
        if how == "release":
            withdrawals.release(actor=self.world.admin, revision=self.world.revision(str(revision)))
            revision.quarantined = False
        else:
            getattr(self.world, how)(str(revision))
            setattr(revision, f"{how}d", True)
        self.settle()

    @rule()
    def open(self):
        reply = self.world.runtime.post("/sessions", {"agent": "support"})
        pins = {name: self.live(name) for name in ENABLED}
        if not all(pins.values()):
            return self.expect(reply, 409, "reference_unresolved")
        session = ApiSession(self.world.runtime, ok(reply, 201))
        assert session.pins == pins
        return self.sessions.append(ModelSession(session, pins))

    @rule(number=picks, names=st.lists(st.sampled_from(ENABLED), min_size=1, unique=True))
    def load(self, number, names):
        session = pick(self.sessions, number)
        for name in names:
            [pinned] = [r for r in self.revisions if str(r) == f"{name}@{session.pins[name]}"]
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

    @rule(number=picks, name=st.sampled_from(AGENTS), ahead=st.sampled_from([0, 0, 0, 1]))
    def propose(self, number, name, ahead):
        session, text = pick(self.sessions, number), self.new_text()
        if self.head(name):
            reply = session.api.patch(name, self.live(name) + ahead, text)
        else:
            reply = session.api.create(name, text)
        if session.erased:
            self.expect(reply, 404, "not_found")
        elif session.loaded & set(AGENTS) - {name}:
            self.expect(reply, 403, "origin_untrusted")
        elif self.head(name) and (ahead or not self.live(name)):
            self.expect(reply, 409, "revision_conflict")
        else:
            seen = (self.head(name), self.live(name))
            self.proposals.append(ModelProposal(ok(reply, 202), session, text, seen))

    @rule(number=picks, decision=st.sampled_from(["approve", "approve", "deny"]))
    def decide(self, number, decision):
        proposal = pick(self.proposals, number)
        outcome = "approved" if decision == "approve" else "denied"
        reply = self.world.approver.decide(proposal.reply, decision, reason="Because.")
        if proposal.status == "pending":
            proposal.status = outcome
            if outcome == "approved":
                self.write(proposal.reply["name"], proposal.body)
        if proposal.status == outcome:
            assert ok(reply)["status"] == outcome
        else:
            self.expect(reply, 409, "not_pending")
        self.outcomes.add(proposal.status)

    @precondition(lambda self: len(self.sessions) > 1)
    @rule(number=picks)
    def erase(self, number):
        session = pick(self.sessions, number)
        assert self.world.runtime.delete(session.api.path).status_code == 204
        session.erased = True
        for proposal in self.proposals:
            if proposal.session is session and proposal.status == "pending":
                proposal.status = "cancelled"

    @invariant()
    def revisions_match(self):
        stored = Revision.objects.order_by("id").values_list("skill__name", "number", "body")
        assert list(stored) == [(r.name, r.number, f"{r.body}\n") for r in self.revisions]
        for name, live in self.world.tenant.skills.values_list("name", "live__number"):
            assert (live or 0) == self.live(name)

    @invariant()
    def proposals_match(self):
        stored = {str(key): status for key, status in Proposal.objects.values_list("id", "status")}
        for proposal in self.proposals:
            assert stored[proposal.reply["id"]] == proposal.status


def test_the_platform_follows_the_model(world):
    outcomes = set()

    run_state_machine_as_test(
        lambda: Platform(world, outcomes),
        # Shrinking a history takes minutes, and a failing one is printed whole anyway.
        settings=settings(max_examples=30, stateful_step_count=30, phases=[Phase.generate]),
    )

    assert outcomes >= {"approved", "denied", "stale", "quarantined", "load_limit", "not_found"}
