"""A skill that lacks facts, with a model that recites it and that edits as a test says."""

from django.utils import timezone

from learning.improvements import search
from learning.improvements.models import Improvement
from outcomes.trials.models import Answer, Trial
from outcomes.trials.working import work_through
from tests.model_servers import KEY, say
from tests.outcomes.trials.bench import NEW, OLD, Bench, cases
from tests.world import ok

TEXT = f"Answer the customer's question about refunds.\n{OLD}"
FIX = f"REPLACE 2: {NEW}"


def is_edit(request):
    return request.system.startswith("You edit a skill")


def asks_the_verb(request):
    return "Which verb" in request.prompt


class Searches:
    verb = "Answer."

    def __init__(self, world, model, settings):
        self.world, self.model, self.bench = world, model, Bench(world)
        settings.SKILLS_REVIEW_MODEL = "openai:scripted"
        settings.SKILLS_REVIEW_BASE_URL = model.base_url("openai")
        settings.SKILLS_REVIEW_API_KEY = KEY
        self.script(FIX)

    def script(self, *edits, answer=lambda request: say(request.system)):
        """The editor gives these replies, and then repeats the last."""
        left = list(edits)

        def reply(request):
            if not is_edit(request):
                return answer(request)
            if asks_the_verb(request):
                return say(self.verb)
            edit = left.pop(0) if left[1:] else left[0]
            return say(edit) if isinstance(edit, str) else edit

        self.model.script(reply)

    @property
    def edits(self):
        return [each for each in self.model.requests if is_edit(each) and not asks_the_verb(each)]

    @property
    def answers(self):
        return [request for request in self.model.requests if not is_edit(request)]

    def skill(self, evals=None, text=TEXT):
        self.bench.skill(evals or cases(12), text)

    def ask(self, name="refunds", **body):
        return self.world.approver.post(
            f"/skills/{name}/improvements", {"agent": "support", **body}
        )

    def start(self, **body):
        return Improvement.objects.get(pk=ok(self.ask(**body), 202)["id"])

    def step(self, row):
        """Take a step whatever the wait, and answer what it asks for."""
        Improvement.objects.update(due_at=timezone.now())
        search.work_on(row.id)
        Answer.objects.filter(finished_at=None).update(due_at=timezone.now())
        for trial in Trial.objects.filter(status="running"):
            if trial.runner == "external":
                self.bench.answer_all()
            work_through(trial)
        row.refresh_from_db()

    def finish(self, row):
        for _ in range(200):
            if row.is_running:
                self.step(row)
        return row

    def run(self, **body):
        return self.finish(self.start(**body))
