"""What agents propose, people edit and reviews suggest, and each way of deciding it."""

from approvals.models import Proposal
from approvals.proposals.suggestions import MAX_PER_SKILL
from tests.faults.model.histories import invariant, rule
from tests.faults.model.records import AGENTS, ENABLED, PEOPLES, ModelProposal, pick, picks
from tests.faults.model.sessions import Sessions
from tests.faults.suggesting import suggest_from
from tests.world import ok, skill_md

aheads = [0, 0, 0, 1]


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

    def start(self):
        self.open(on_candidate=False)
        self.propose(0, "a1", 0)

    @rule(number=picks, name=AGENTS, ahead=aheads)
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

    @rule(name=PEOPLES, ahead=aheads, at_once=[False, True])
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

    @rule(
        when=lambda self: sum(p.is_suggestion for p in self.pending) < MAX_PER_SKILL,
        name=PEOPLES,
    )
    def suggest(self, name):
        self.load(0, [name])
        session, text = self.sessions[-1], self.new_text()
        if name in session.loaded and self.live(name) and not session.erased:
            runtime, live = self.world.runtime.actor, self.world.revision(name)
            made = suggest_from(runtime, session.api.id, live, text)
            reply = {"id": str(made.id), "digest": made.digest}
            self.queued(reply, name, text, session=session, is_suggestion=True)

    @rule(weight=3, number=picks, decision=["approve", "adopt", "approve", "deny"])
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

    @rule(when=lambda self: self.pending, number=picks)
    def decide_with_an_edit(self, number):
        proposal, text = pick(self.pending, number), self.new_text()
        decision = "adopt" if proposal.is_suggestion else "amend"
        files = {"SKILL.md": skill_md(proposal.name, text)}
        proposal.status = "approved" if proposal.is_suggestion else "denied"
        proposal.decision = decision
        assert ok(self.admin.decide(proposal.reply, decision, files=files))["successor"]
        self.outcomes.add(decision)
        self.write(proposal.name, text, edited=True)

    @rule(
        when=lambda self: any(not proposal.is_suggestion for proposal in self.pending), number=picks
    )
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

    @rule(when=lambda self: len(self.sessions) > 1, number=picks)
    def erase(self, number):
        session = pick(self.sessions, number)
        assert self.world.runtime.delete(session.api.path).status_code == 204
        session.erased = True
        for proposal in self.pending:
            if proposal.session is session:
                proposal.status = "cancelled"

    @invariant
    def proposals_match(self):
        stored = {str(key): status for key, status in Proposal.objects.values_list("id", "status")}
        for proposal in self.proposals:
            assert stored.pop(proposal.reply["id"]) == proposal.status
        # The rest were applied as they were made, and the revisions answer for those.
        assert set(stored.values()) <= {"approved"}
