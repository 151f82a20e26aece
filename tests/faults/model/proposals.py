"""What agents propose, people edit and reviews suggest, and each way of deciding it."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from approvals.models import Proposal
from approvals.proposals.suggestions import MOST_FOR_A_SKILL
from tests.faults.model.records import AGENTS, ENABLED, PEOPLES, ModelProposal, pick, picks
from tests.faults.model.sessions import Sessions
from tests.faults.suggesting import suggest_from
from tests.world import ok, skill_md

aheads = st.sampled_from([0, 0, 0, 1])


class Proposals(Sessions):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.proposals = []

    @property
    def pending(self):
        return [proposal for proposal in self.proposals if proposal.status == "pending"]

    def seen(self, name):
        return self.head(name), self.live(name)

    def queued(self, reply, name, text, **more):
        self.proposals.append(ModelProposal(reply, name, text, self.seen(name), **more))

    def settle(self):
        for proposal in self.pending:
            if proposal.seen != self.seen(proposal.name):
                proposal.status = "stale"

    @initialize()
    def start(self):
        self.open(on_candidate=False)
        self.propose(0, "a1", 0)

    @rule(number=picks, name=st.sampled_from(AGENTS), ahead=aheads)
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
            self.queued(ok(reply, 202), name, text, session=session)

    @rule(name=st.sampled_from(PEOPLES), ahead=aheads, at_once=st.booleans())
    def edit(self, name, ahead, at_once):
        text = self.new_text()
        files = {"SKILL.md": skill_md(name, text)}
        if at_once and self.live(name):
            self.world.publish(name, files=files)
            self.outcomes.add("published")
            self.write(name, text, edited=True)
        elif ahead:
            reply = self.admin.change(name, self.live(name) + ahead, files)
            self.expect(reply, 409, "revision_conflict")
        else:
            self.queued(ok(self.admin.change(name, self.live(name), files), 202), name, text)

    @precondition(lambda self: sum(p.is_suggestion for p in self.pending) < MOST_FOR_A_SKILL)
    @rule(name=st.sampled_from(PEOPLES))
    def suggest(self, name):
        self.load(0, [name])
        session, text = self.sessions[-1], self.new_text()
        if name in session.loaded and self.live(name) and not session.erased:
            runtime, live = self.world.runtime.actor, self.world.revision(name)
            made = suggest_from(runtime, session.api.id, live, text)
            reply = {"id": str(made.id), "digest": made.digest}
            self.queued(reply, name, text, session=session, is_suggestion=True)

    @rule(number=picks, decision=st.sampled_from(["approve", "adopt", "approve", "deny"]))
    def decide(self, number, decision):
        proposal = pick(self.proposals, number)
        outcome = "denied" if decision == "deny" else "approved"
        reply = self.admin.decide(proposal.reply, decision, reason="Because.")
        if decision == "approve" and proposal.is_suggestion:
            return self.expect(reply, 403, "adopt_only")
        if decision == "adopt" and not proposal.is_suggestion:
            return self.expect(reply, 400, "invalid_request")
        if proposal.status == "pending":
            proposal.status, proposal.decision = outcome, decision
            if outcome == "approved":
                self.write(proposal.name, proposal.body, edited=True)
        if proposal.decision == decision:
            assert ok(reply)["status"] == outcome
        else:
            self.expect(reply, 409, "not_pending")
        return self.outcomes.update([proposal.status, proposal.decision])

    @precondition(lambda self: self.pending)
    @rule(number=picks)
    def decide_with_an_edit(self, number):
        proposal, text = pick(self.pending, number), self.new_text()
        decision = "adopt" if proposal.is_suggestion else "amend"
        files = {"SKILL.md": skill_md(proposal.name, text)}
        proposal.status = "approved" if proposal.is_suggestion else "denied"
        proposal.decision = decision
        assert ok(self.admin.decide(proposal.reply, decision, files=files))["successor"]
        self.outcomes.add(decision)
        self.write(proposal.name, text, edited=True)

    @precondition(lambda self: any(not proposal.is_suggestion for proposal in self.pending))
    @rule(number=picks)
    def approve_as_a_canary(self, number):
        proposal = pick([each for each in self.pending if not each.is_suggestion], number)
        name, reply = proposal.name, self.admin.decide(proposal.reply, canary_percent=50)
        if not (name in ENABLED and self.live(name)):
            self.expect(reply, 400, "invalid_request")
        elif refusal := self.why_no_canary():
            self.expect(reply, *refusal)
        else:
            baseline = self.resolved()[name]
            proposal.status, proposal.decision = ok(reply)["status"], "approve"
            assert proposal.status == "approved"
            self.write(name, proposal.body, edited=True)
            self.began(baseline, self.revisions[-1])

    @precondition(lambda self: len(self.sessions) > 1)
    @rule(number=picks)
    def erase(self, number):
        session = pick(self.sessions, number)
        assert self.world.runtime.delete(session.api.path).status_code == 204
        session.erased = True
        for proposal in self.pending:
            if proposal.session is session:
                proposal.status = "cancelled"

    @invariant()
    def proposals_match(self):
        stored = {str(key): status for key, status in Proposal.objects.values_list("id", "status")}
        for proposal in self.proposals:
            assert stored.pop(proposal.reply["id"]) == proposal.status
        # The rest were applied as they were made, and the revisions answer for those.
        assert set(stored.values()) <= {"approved"}
