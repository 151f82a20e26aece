"""The kinds of work that go on while the server is killed. Each has skills of its own."""

import json
import time
from collections import Counter
from functools import cache, partial
from unittest.mock import ANY

from tests.faults.insisting import Workload
from tests.learning.searches import FIX, TEXT, asks_the_verb, is_edit
from tests.model_servers import say
from tests.outcomes.trials.bench import cases
from tests.processes import wait_until
from tests.skills.package.samples import zip_of
from tests.world import ok, skill_md


@cache
def whole_list(site, path):
    """Read once for all the checks, when the work has ended."""
    return list(Workload(site).every(path))


class Audited(Workload):
    """A call that was repeated must leave no second proposal and no second event."""

    def check(self, stored):
        super().check(stored)
        events = whole_list(self.site, "/audit?action=revision.written")
        written = [event["subject"] for event in reversed(events)]
        for name, bodies in self.bodies.items():
            own = [each for each in written if each.startswith(f"{name}@")]
            assert own == [f"{name}@{number}" for number in bodies]

    def proposals(self, name):
        approvals = whole_list(self.site, "/approvals")
        return Counter(each["status"] for each in approvals if each["name"] == name)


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
        time.sleep(0.1)  # These calls are so quick that they would crowd out the others.


class Adopting(Audited):
    """Only a review suggests, so a process that is never killed stands in for one."""

    def __init__(self, site):
        super().__init__(site)
        self.start_with("adopted")
        self.ask("PUT", "/skills/adopted/suggestions", {"on": True})
        self.session = self.insist(partial(site.open, agent="adopted"), 201)
        self.insist(partial(site.load, self.session, name="adopted"))

    def turn(self, number):
        [suggestion] = wait_until(self.waiting, "a suggestion")
        self.next_text("adopted")
        assert self.decide(suggestion, "adopt")["revision"] == number + 1

    def waiting(self):
        time.sleep(0.1)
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
    """Each commit changes two skills, an agent, and through it one that includes that agent."""

    NAMES = ("applied-a", "applied-b")
    REMOTE = "git.example/skills"

    def turn(self, number):
        pins = [f"{name}@{number}" for name in self.NAMES]
        agents = f"[agents.applied]\nskills = {json.dumps(pins)}\n"
        agents += '[agents.applied-too]\nskills = []\ninclude = ["applied"]\n'
        *steps, _ = self.apply(number, {"agents": ("agents.toml", agents.encode())})
        assert [step["number"] for step in steps] == [number] * 3, steps
        # A call that was cut off did all of it or none.
        assert len({step["action"] for step in steps}) == 1, steps

    def apply(self, number, files, **more):
        tree = {
            "remote": f"https://{self.REMOTE}.git",
            "commit": f"{number:040x}",
            "skills": {name: f"{name}-{number}" for name in self.NAMES},
            "sent": self.NAMES,
        }
        skills = {
            f"{place}/{name}/SKILL.md": skill_md(name, self.next_text(name))
            for place, name in enumerate(self.NAMES)
        }
        files = files | {"file": ("skills.zip", zip_of(skills))}
        form = {"data": {"tree": json.dumps(tree | more)}, "files": files}
        reply = self.insist(partial(self.site.call, "POST", "/apply", self.site.person, **form))
        assert reply["applied"], reply
        return reply["steps"]

    def check(self, stored):
        super().check(stored)
        assert [*self.every("/drift"), *self.every("/drift/agents")] == []
        includer = self.ask("GET", "/agents/applied-too")
        assert includer["inherited"] == [f"{name}@{self.turns}" for name in self.NAMES]
        assert includer["version"] == self.turns
        applies = Counter(event["subject"] for event in self.logged("repository.applied"))
        assert applies[self.REMOTE] == self.turns


class Following(Applying):
    """A third party's commit is proposed, and so waits as a draft until it is approved."""

    NAMES = ("followed",)
    REMOTE = "git.example/vendor"

    def turn(self, number):
        [step] = self.apply(number, {}, third_party=True)
        assert self.decide(self.ask("GET", f"/approvals/{step['approval']}"))["revision"] == number

    def check(self, stored):
        Audited.check(self, stored)
        assert self.proposals("followed") == {"approved": self.turns}


class Including(Workload):
    """An agent changes between two skills. Two agents include it, and a third one of those."""

    INCLUDES = {"with-a": "shared", "with-b": "shared", "with-c": "with-a"}
    SKILLS = ("shared-even", "shared-odd")

    def __init__(self, site):
        super().__init__(site)
        for name in self.SKILLS:
            self.upload(name)
        self.ask("PUT", "/agents/shared", {"skills": [self.SKILLS[1]]})
        for name, included in self.INCLUDES.items():
            self.ask("PUT", f"/agents/{name}", {"include": [included]})

    def turn(self, number):
        assert self.insist(partial(self.save, number + 1))["version"] == number + 1

    def save(self, version):
        """Look before each attempt, since a save that was cut off did all of it or none."""
        call = partial(self.site.call, token=self.site.person)
        if (listed := call("GET", "/agents")).status_code == 503:
            return listed
        family = [a for a in ok(listed)["results"] if a["name"] in {"shared", *self.INCLUDES}]
        assert [agent["version"] for agent in family] in ([version - 1] * 4, [version] * 4)
        body = {"skills": [self.SKILLS[version % 2]], "expected_version": version - 1}
        reply = call("PUT", "/agents/shared", json=body)
        return call("GET", "/agents/shared") if reply.status_code == 409 else reply

    def check(self, stored):
        super().check(stored)
        wanted = [(number, [self.SKILLS[number % 2]]) for number in range(self.turns + 1, 0, -1)]
        for name in ("shared", *self.INCLUDES):
            versions = self.every(f"/agents/{name}/versions")
            assert [(v["version"], v["skills"] + v["inherited"]) for v in versions] == wanted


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
    """A runner answers each side of a one-case trial of an edit with the skill's text."""

    NAME, SCOPE, TOKENS = "tried", "trial.run", 7

    def __init__(self, site):
        super().__init__(site)
        self.start_with(self.NAME)
        case = {"prompt": "Which text?", "checks": [{"contains": "Better"}]}
        self.ask("PUT", f"/skills/{self.NAME}/cases", {"evals": [case]})
        runner = {"service": self.NAME, "scopes": [self.SCOPE]}
        self.runner = self.ask("POST", "/tokens", runner, 201)["secret"]
        self.answers, self.running = Counter(), {}

    def run(self, stop):
        super().run(stop)
        wait_until(self.work, "the trials to end")

    def turn(self, number):
        edit = self.change(self.NAME, 1, f"Better {number}.")
        trial = self.ask("POST", f"/approvals/{edit['id']}/trials", {"runner": "external"}, 202)
        self.answers[trial["id"]], self.running[trial["id"]] = 0, edit
        self.work()

    def work(self):
        """Return whether all have ended. A claim that was cut off waits out its lease."""
        as_runner = partial(self.ask, token=self.runner)
        while work := as_runner("POST", "/trials/work", {})["work"]:
            path = f"/sessions/{work['session']['id']}/load"
            answer = {"answer": as_runner("POST", path, {"name": self.NAME})["text"]}
            path = f"/trials/work/{work['id']}/answer"
            as_runner("PUT", path, answer | {"tokens": self.TOKENS}, 204)
            self.answers[work["trial"]] += 1
        for key in list(self.running):
            ended = self.ask("GET", f"/trials/{key}")["status"] != "running"
            if ended and (edit := self.running.pop(key)):
                self.decide(edit, "deny", reason="It was only to be tried.")
        return not self.running

    def check(self, stored):
        super().check(stored)
        finished = Counter(event["subject"] for event in self.logged("trial.finished"))
        for key, answers in self.answers.items():
            trial = self.ask("GET", f"/trials/{key}")
            assert (trial["status"], trial["tokens"]) == ("finished", answers * self.TOKENS)
            # An answer is given up after three claims, and a kill may have cut each of them off.
            assert (trial["wins"], trial["missing"]) == {2: (1, 0), 1: (0, 1), 0: (0, 1)}[answers]
            assert finished[key] == 1
        assert 2 in self.answers.values()
        self.check_what_was_tried()

    def check_what_was_tried(self):
        assert len(self.answers) == self.turns
        assert self.proposals(self.NAME) == {"denied": self.turns}


class TryingFolders(Trying):
    """The same for a folder, whose draft only its trial holds. It wins only if that is served."""

    NAME, SCOPE = "branched", "trial.start"

    def turn(self, number):
        file = ("SKILL.md", skill_md(self.NAME, f"Better {number}.").encode())
        form = {"data": {"runner": "external"}, "files": {"file": file}}
        call = partial(self.site.call, "POST", f"/agents/{self.NAME}/folders", self.runner, **form)
        key = self.insist(call, 202)["trial"]["id"]
        self.answers[key], self.running[key] = 0, None
        self.work()

    def check_what_was_tried(self):
        """Each sending starts a trial of its own, as two pipelines may send the same folder."""
        assert self.turns <= len(self.answers) <= self.turns + self.interrupted
        assert not self.proposals(self.NAME)


def improving_model(request):
    """It recites the skill. As the editor, it finds the fix only after an edit that was no help."""
    if not is_edit(request):
        return say(request.system)
    if asks_the_verb(request):
        return say("Answer.")
    return say(FIX if "did not help" in request.prompt else "REPLACE 1: Answer each one kindly.")


class Improving(Audited):
    """The background worker searches, and must end just as it would with no kill."""

    least_turns = 1
    EDITS, ANSWERS = [("reword", False), ("edit", True)], 28

    def __init__(self, site):
        super().__init__(site)
        self.results = []
        self.start(1)

    def start(self, number):
        name = f"improved-{number}"
        text = f"{TEXT}\nThis is {name}."
        self.bodies[name] = {1: text}
        self.insist(partial(self.site.upload, name, text))
        self.ask("PUT", f"/skills/{name}/cases", {"evals": cases(12)})
        self.ask("PUT", "/agents/improved", {"skills": [name]})

    def turn(self, number):
        if number > 1:
            self.start(number)
        now = self.ask(
            "POST", f"/skills/improved-{number}/improvements", {"agent": "improved"}, 202
        )
        while now["status"] == "running":
            time.sleep(0.2)
            before, now = now, self.ask("GET", f"/improvements/{now['id']}")
            for count in ("answers_done", "candidates", "tokens"):
                assert now[count] >= before[count]
        self.results.append(now)
        if now["approval"]:
            self.decide(self.ask("GET", f"/approvals/{now['approval']}"), "deny", reason="Seen.")

    def check(self, stored):
        super().check(stored)
        ends = [*self.logged("improvement.finished"), *self.logged("improvement.failed")]
        keys = sorted(result["id"] for result in self.results)
        assert sorted(event["subject"] for event in self.logged("improvement.started")) == keys
        assert sorted(event["subject"] for event in ends) == keys
        finished = [result for result in self.results if result["status"] == "finished"]
        assert finished
        for result in self.results:
            if result in finished:
                assert [(edit["method"], edit["kept"]) for edit in result["edits"]] == self.EDITS
                assert (result["answers_done"], result["trial"]["wins"]) == (self.ANSWERS, 6)
                assert self.proposals(result["name"]) == {"denied": 1}
            else:  # As any job does, it gives up if one step is killed three times running.
                assert result["reason"] == "Its worker stopped. It was tried 3 times."
                assert not self.proposals(result["name"])
        # No reply is counted twice, though one that a kill cut off may never be counted.
        spent = sum(result["tokens"] for result in self.results)
        assert 110 * self.ANSWERS * len(finished) < spent <= 110 * len(self.site.model.requests)

    def __str__(self):
        return f"{super().__str__()}, {dict(Counter(each['status'] for each in self.results))}"


WORKLOADS = [Importing, Authoring, Loading, Adopting, Applying, Following, Including, Staging]
WORKLOADS += [Trying, TryingFolders, Improving]
