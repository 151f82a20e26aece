"""The kinds of work that go on while the server is killed. Each has skills of its own."""

import json
from collections import Counter
from functools import partial
from unittest.mock import ANY

from tests.faults.insisting import Workload
from tests.processes import wait_until
from tests.skills.package.samples import zip_of
from tests.world import skill_md


class Audited(Workload):
    """A call that was repeated must leave no twin: no second proposal, and no second event."""

    def check(self, stored):
        super().check(stored)
        written = [event["subject"] for event in self.logged("revision.written")]
        for name, bodies in self.bodies.items():
            own = [each for each in written if each.startswith(f"{name}@")]
            assert own == [f"{name}@{number}" for number in bodies]

    def logged(self, action):
        return list(self.every(f"/audit?action={action}"))[::-1]

    def proposals(self, name):
        return Counter(each["status"] for each in self.every("/approvals") if each["name"] == name)


class Importing(Audited):
    def turn(self, number):
        self.upload("imported")


class Authoring(Audited):
    def __init__(self, site):
        super().__init__(site)
        self.session = self.insist(site.open, 201)

    def turn(self, number):
        text = self.next_text("learned")
        call = partial(self.site.propose, self.session, "learned", text, number - 1, f"c-{number}")
        approved = self.decide(self.insist(call, 202))
        assert approved["revision"] == number
        del approved["flags"]  # A proposer is never told them, and may be told less of the diff.
        self.replays.append((call, 202, approved | {"diff": ANY, "diff_withheld": ANY}))

    def check(self, stored):
        super().check(stored)
        assert self.proposals("learned") == {"approved": len(self.bodies["learned"])}


class Loading(Workload):
    def turn(self, number):
        call = partial(self.site.open, external_id=f"chat-{number}")
        session = self.insist(call, 201)
        load = self.insist(partial(self.site.load, session))
        self.replays.append((call, 201, {**session, "loaded": [load]}))


class Adopting(Audited):
    """Only a review suggests, so a process that is never killed stands in for one."""

    def __init__(self, site):
        super().__init__(site)
        self.start_with("adopted")
        self.ask("PUT", "/skills/adopted/suggestions", {"on": True})
        session = self.insist(partial(site.open, agent="adopted"), 201)
        self.insist(partial(site.load, session, name="adopted"))
        code = "from tests.faults.suggesting import keep_suggesting as keep; keep(*{!r})"
        code = code.format([site.runtime, session["id"], "adopted"])
        self.reviewer = site.deployment.start("shell", "--no-imports", "-c", code)

    def turn(self, number):
        [suggestion] = self.reviewer.wait_for(self.waiting)
        self.next_text("adopted")
        assert self.decide(suggestion, "adopt")["revision"] == number + 1

    def waiting(self):
        return [
            each for each in self.every("/approvals?status=pending") if each["name"] == "adopted"
        ]

    def check(self, stored):
        super().check(stored)
        adoptions, proposals = len(self.bodies["adopted"]) - 1, self.proposals("adopted")
        assert proposals.pop("pending", 0) <= 1
        assert proposals == {"approved": 2 * adoptions}  # A suggestion, and what followed it.
        assert len(self.logged("proposal.adopted")) == adoptions


class Applying(Audited):
    """Each commit changes two skills and an agent."""

    NAMES = ("applied-a", "applied-b")

    def turn(self, number):
        tree = {
            "remote": "https://git.example/skills.git",
            "commit": f"{number:040x}",
            "skills": {name: f"{name}-{number}" for name in self.NAMES},
            "sent": self.NAMES,
        }
        skills = {
            f"{place}/{name}/SKILL.md": skill_md(name, self.next_text(name))
            for place, name in enumerate(self.NAMES)
        }
        agents = f"[agents.applied]\nskills = {json.dumps([f'{n}@{number}' for n in self.NAMES])}"
        files = {"file": ("skills.zip", zip_of(skills)), "agents": ("agents.toml", agents.encode())}
        form = {"data": {"tree": json.dumps(tree)}, "files": files}
        reply = self.insist(partial(self.site.call, "POST", "/apply", self.site.person, **form))
        assert reply["applied"], reply
        assert [step["number"] for step in reply["steps"]] == [number] * 3
        # A call that was cut off did all of it or none.
        assert len({step["action"] for step in reply["steps"]}) == 1, reply

    def check(self, stored):
        super().check(stored)
        assert list(self.every("/drift")) == []
        assert len(self.logged("repository.applied")) == len(self.bodies[self.NAMES[0]])


class Staging(Audited):
    """A person's edit is approved as a canary, which is promoted and stopped by turns."""

    def __init__(self, site):
        super().__init__(site)
        self.start_with("staged")
        self.baseline, self.canaries = 1, []

    def turn(self, number):
        edit = self.change("staged", number, self.next_text("staged"))
        assert self.decide(edit, canary_percent=50)["revision"] == number + 1
        [canary] = self.ask("GET", "/canaries?agent=staged&status=running")["results"]
        end, status = ("promote", "promoted") if number % 2 else ("stop", "stopped")
        self.ask("POST", f"/canaries/{canary['id']}/{end}")
        self.canaries.append((f"staged@{self.baseline}", f"staged@{number + 1}", status))
        self.baseline = number + 1 if number % 2 else self.baseline
        agent = self.ask("GET", "/agents/staged")
        assert agent["skills"] == ["staged" if number % 2 else f"staged@{self.baseline}"]
        assert agent["version"] == 1 + 2 * number

    def check(self, stored):
        super().check(stored)
        canaries = [(c["baseline"], c["candidate"], c["status"]) for c in self.every("/canaries")]
        assert canaries[::-1] == self.canaries
        assert self.proposals("staged") == {"approved": len(canaries)}
        for status, count in Counter(status for *_, status in canaries).items():
            assert len(self.logged(f"canary.{status}")) == count


class Trying(Audited):
    """A runner answers each side of a one-case trial with the skill's text."""

    TOKENS = 7

    def __init__(self, site):
        super().__init__(site)
        self.start_with("tried")
        case = {"prompt": "Which text?", "checks": [{"contains": "Better"}]}
        self.ask("PUT", "/skills/tried/cases", {"evals": [case]})
        runner = {"service": "runner", "scopes": ["trial.run"]}
        self.as_runner = partial(self.ask, token=self.ask("POST", "/tokens", runner, 201)["secret"])
        self.answers, self.edits = {}, {}

    def turn(self, number):
        edit = self.change("tried", 1, f"Better {number}.")
        trial = self.ask("POST", f"/approvals/{edit['id']}/trials", {"runner": "external"}, 202)
        self.answers[trial["id"]], self.edits[trial["id"]] = 0, edit
        self.work()
        self.close_finished()

    def work(self):
        """Work whose claim was cut off comes again once its lease has run out."""
        while work := self.as_runner("POST", "/trials/work", {})["work"]:
            path = f"/sessions/{work['session']['id']}/load"
            answer = {"answer": self.as_runner("POST", path, {"name": "tried"})["text"]}
            path = f"/trials/work/{work['id']}/answer"
            self.as_runner("PUT", path, answer | {"tokens": self.TOKENS}, 204)
            self.answers[work["trial"]] += 1

    def close_finished(self):
        for key in list(self.edits):
            if self.ask("GET", f"/trials/{key}")["status"] != "running":
                self.decide(self.edits.pop(key), "deny", reason="It was only to be tried.")
        return not self.edits

    def check(self, stored):
        super().check(stored)
        self.work()
        wait_until(self.close_finished, "the trials to end")
        for key, answers in self.answers.items():
            trial = self.ask("GET", f"/trials/{key}")
            assert (trial["status"], trial["tokens"]) == ("finished", answers * self.TOKENS)
            # An answer is given up after three claims, and a kill may have cut each of them off.
            assert (trial["wins"], trial["missing"]) == {2: (1, 0), 1: (0, 1), 0: (0, 1)}[answers]
        assert 2 in self.answers.values()
        assert self.proposals("tried") == {"denied": len(self.answers)}
        assert sorted(e["subject"] for e in self.logged("trial.finished")) == sorted(self.answers)


WORKLOADS = [Importing, Authoring, Loading, Adopting, Applying, Staging, Trying]
