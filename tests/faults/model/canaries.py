"""The agent's pins, and the canaries that move them."""

from skills.agents.versions import find_agent
from tests.faults.model.histories import invariant, rule
from tests.faults.model.library import Library
from tests.faults.model.records import ENABLED, ModelCanary, pick, picks
from tests.world import ok


class Canaries(Library):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.pins, self.canaries = dict.fromkeys(ENABLED), []

    @property
    def running(self):
        return next((canary for canary in self.canaries if canary.status == "running"), None)

    def resolved(self, **other_pins):
        """Each of the agent's revisions by name, or None if one cannot be had."""
        pins = self.pins | other_pins
        found = {name: self.revision(name, pins[name] or self.live(name)) for name in pins}
        return found if all(each and not each.quarantined for each in found.values()) else None

    def why_no_canary(self):
        if not self.resolved():
            return 409, "reference_unresolved"
        return (409, "canary_running") if self.running else None

    def began(self, baseline, candidate):
        key = str(find_agent(self.world.tenant, "support").version.canary_id)
        self.canaries.append(ModelCanary(key, baseline, candidate))
        self.pins[baseline.name] = baseline.number
        self.happened("canary.started")

    @rule(number=picks)
    def start_canary(self, number):
        candidate = pick([r for r in self.revisions if r.name in ENABLED], number)
        body = {"agent": "support", "candidate": str(candidate), "percent": 50}
        reply = self.admin.post("/canaries", body)
        if refusal := self.why_no_canary():
            self.expect(reply, *refusal)
        elif candidate.quarantined:
            self.expect(reply, 409, "reference_unresolved")
        elif candidate is (baseline := self.resolved()[candidate.name]) or candidate.archived:
            self.expect(reply, 400, "invalid_request")
        else:
            assert ok(reply, 201)["baseline"] == str(baseline)
            self.began(baseline, candidate)

    @rule(when=lambda self: self.canaries, promotes=[False, True])
    def end_canary(self, promotes):
        canary = self.canaries[-1]
        name, kept = canary.baseline.name, canary.candidate if promotes else canary.baseline
        verb, status = ("promote", "promoted") if promotes else ("stop", "stopped")
        reply = self.admin.request("post", f"/canaries/{canary.id}/{verb}")
        if canary.status == "running":
            if (promotes and not kept.active) or not self.resolved(**{name: kept.number}):
                return self.expect(reply, 409, "reference_unresolved")
            floats = promotes and self.live(name) == kept.number
            canary.status, self.pins[name] = status, None if floats else kept.number
            self.happened(f"canary.{status}")
        if canary.status != status:
            return self.expect(reply, 409, "canary_ended")
        assert ok(reply)["status"] == status
        return None

    @invariant
    def pins_match(self):
        references = [f"{name}@{pin}" if pin else name for name, pin in self.pins.items()]
        assert find_agent(self.world.tenant, "support").version.references() == references
