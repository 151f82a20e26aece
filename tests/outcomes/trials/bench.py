"""A skill, its cases and a change to it, with a runner that works in the test's own process."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import MULTIPART_CONTENT
from django.utils import timezone

from approvals.models import Proposal
from outcomes.trials.models import Answer, Trial
from outcomes.trials.working import work_through
from tests.model_servers import call, say
from tests.world import ApiSession, ok, skill_md

OLD, NEW = "Refunds take 14 days.", "Refunds take 30 days."


def cases(count, **tests):
    """By default each is met by the new text, and not by the old."""
    tests = tests or {"checks": [{"contains": "30 days"}]}
    return [{"id": n, "prompt": f"Question {n}?", **tests} for n in range(1, count + 1)]


def evals_file(evals):
    return {"evals/evals.json": json.dumps({"skill_name": "refunds", "evals": evals})}


def recite(work):
    """An agent that answers with the skill's text."""
    if "refunds" not in work.session.pins:
        return "I do not know."
    return ok(work.session.load("refunds"))["text"]


def tie(work):
    """An agent that reads the skill, and answers the same whatever it says."""
    recite(work)
    return "A tie."


def reciting_model(request):
    """The same, as the built-in runner's model."""
    if request.results or "Skill: refunds" in request.system or "Refunds take" in request.system:
        return say("\n".join(request.results) or request.system)
    return call("skill_load", name="refunds") if request.tools else say("I do not know.")


def send_folder(api, text=NEW, agent="support"):
    """Ask for a trial of a folder that holds only this SKILL.md."""
    file = SimpleUploadedFile("SKILL.md", skill_md("refunds", text).encode())
    form = {"runner": "external", "file": file}
    return api.request("post", f"/agents/{agent}/folders", form, content_type=MULTIPART_CONTENT)


def make_due():
    """Let every lease and every wait before a retry run out."""
    Answer.objects.update(due_at=timezone.now())


class Work:
    def __init__(self, api, reply):
        self.api = api
        self.reply = reply
        self.prompt = reply["prompt"]
        self.session = ApiSession(api, reply["session"])
        self.path = f"/trials/work/{reply['id']}"

    def renew(self):
        return self.api.request("post", f"{self.path}/renew")

    def hand_in(self, **body):
        return self.api.put(f"{self.path}/answer", body)


class Bench:
    def __init__(self, world):
        self.world = world
        self.runner = world.service("runner", "trial.run")
        self.author = world.person("operator", "skill.propose")
        self.admin = world.person(
            "admin", "approval.read", "approval.resolve", "skill.install", "trial.start"
        )

    def skill(self, evals, text=OLD, files=None):
        self.world.add_skill("refunds", text, evals_file(evals) | (files or {}))
        self.world.enable("refunds")

    def change(self, text=NEW, files=None):
        files = {"SKILL.md": skill_md("refunds", text), **(files or {})}
        live = self.world.revision("refunds").number
        return Proposal.objects.get(pk=ok(self.author.change("refunds", live, files), 202)["id"])

    def proposal(self, evals=None, old=OLD, new=NEW):
        self.skill(evals or cases(6), old)
        return self.change(new)

    def ask(self, proposal, runner="external", **body):
        body = {"agent": "support", "runner": runner, **body}
        return self.world.approver.post(f"/approvals/{proposal.id}/trials", body)

    def start(self, proposal, runner="external", **body):
        return Trial.objects.get(pk=ok(self.ask(proposal, runner, **body), 202)["id"])

    def claim(self, api=None):
        api = api or self.runner
        reply = ok(api.post("/trials/work", {}))["work"]
        return reply and Work(api, reply)

    def answer_all(self, agent=recite):
        """`agent` gives an answer, or the whole body to hand in."""
        while work := self.claim():
            said = agent(work)
            body = said if isinstance(said, dict) else {"answer": said}
            assert work.hand_in(**body).status_code == 204

    def run(self, proposal, agent=recite, **body):
        trial = self.start(proposal, **body)
        self.answer_all(agent)
        return work_through(trial)

    def run_builtin(self, proposal, **body):
        return work_through(self.start(proposal, "builtin", **body))

    def read(self, trial):
        return ok(self.world.approver.get(f"/trials/{trial.id}"))

    def result(self, trial):
        reply = self.read(trial)
        return tuple(reply[key] for key in ("verdict", "wins", "losses", "ties", "missing"))

    def decide(self, proposal, decision="approve", *, by=None, **body):
        approval = {"id": proposal.id, "digest": proposal.digest}
        return (by or self.world.approver).decide(approval, decision, **body)
