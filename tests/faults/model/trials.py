"""Trials of one case, which a runner answers well only if it is served the proposal's text."""

from outcomes.trials.lifecycle import settle
from outcomes.trials.models import Trial
from tests.faults.model.histories import invariant, rule
from tests.faults.model.proposals import Proposals
from tests.faults.model.records import ModelTrial, pick, picks
from tests.outcomes.trials.bench import Work
from tests.world import ok

CASE = {"prompt": "Is it the new text?", "checks": [{"contains": "Yes"}]}


class Trials(Proposals):
    def __init__(self, runner, *arguments):
        super().__init__(*arguments)
        self.runner, self.trials = runner, {}

    @property
    def under_way(self):
        return [trial for trial in self.trials.values() if trial.status == "running"]

    def end(self, trial, status):
        trial.status = status
        self.happened(f"trial.{status}")

    @rule(when=lambda self: self.pending and self.resolved(), number=picks)
    def start_trial(self, number):
        proposal = pick(self.pending, number)
        if any(trial.proposal is proposal for trial in self.under_way):
            return
        body = {"agent": "support", "runner": "external"}
        key = ok(self.admin.post(f"/approvals/{proposal.reply['id']}/trials", body), 202)["id"]
        base = self.revision(proposal.name, self.live(proposal.name))
        offered = filter(None, (self.resolved() | {proposal.name: base}).values())
        self.trials[key] = ModelTrial(key, proposal, list(offered))
        self.happened("trial.started")

    @rule(weight=3, when=lambda self: self.trials)
    def answer(self):
        reply = ok(self.runner.post("/trials/work", {}))["work"]
        assert bool(reply) == bool(self.under_way)
        if reply:
            work, trial = Work(self.runner, reply), self.trials[reply["trial"]]
            assert trial.status == "running"
            name = trial.proposal.name
            text = ok(work.session.load(name))["text"] if name in work.session.pins else ""
            said = "Yes." if trial.proposal.body in text else "No."
            assert work.hand_in(answer=said).status_code == 204
            trial.answers += 1
            if trial.answers == 2:
                self.end(trial, "finished")

    @invariant
    def catch_up_and_match_trials(self):
        """A worker settles trials every second."""
        if not self.trials:
            return
        for trial in self.under_way:
            if trial.proposal.status != "pending" or any(r.quarantined for r in trial.offered):
                self.end(trial, "cancelled")
        settle(Trial.objects.all())
        stored = {
            str(key): rest for key, *rest in Trial.objects.values_list("id", "status", "wins")
        }
        assert stored == {t.id: [t.status, t.status == "finished"] for t in self.trials.values()}
