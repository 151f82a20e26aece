"""The demo's improvement, and the scripted model that edits and answers in it."""

import os
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import orjson
from django.conf import settings
from django.utils import timezone

from core.endpoints import judges_endpoint
from learning.improvements import editing, lifecycle, search
from learning.improvements.models import Candidate, Improvement
from outcomes.trials.models import Runner
from skills.agents.versions import set_agent
from skills.drafts import draft_on
from skillsplatform.demo.story import Demo
from skillsplatform.demo.trials import THINGS, answer_all

MODEL = "openai:scripted-demo-not-a-real-model"
AGENT = "front-desk"
# What each skill lacks: a topic, the words that a good answer has, and the line that supplies them.
LACKING = {
    "deliveries": [
        ("express delivery", "6 euros", "Express delivery costs 6 euros."),
        ("Saturday delivery", "by Thursday", "For a Saturday slot, order by Thursday."),
    ],
    "repairs": [
        ("a repair quote", "2 days", "A repair quote is free, and takes 2 days."),
        ("a collection", "Mondays", "Our van collects broken items on Mondays."),
    ],
}


def use_scripted_model() -> None:
    """Give this process and its children the scripted model, unless the user has set a model."""
    if judges_endpoint():
        return
    server = ThreadingHTTPServer(("127.0.0.1", 0), _ScriptedModel)
    Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/v1"
    for end, value in {"MODEL": MODEL, "BASE_URL": address, "API_KEY": "none"}.items():
        setattr(settings, f"SKILLS_REVIEW_{end}", value)
        os.environ[f"SKILLS_REVIEW_{end}"] = value
    direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
    os.environ["no_proxy"] = f"{direct},127.0.0.1" if direct else "127.0.0.1"


def improve_a_skill(demo: Demo) -> None:
    """Improve the first skill to the end, and leave the second for the visitor."""
    for name, facts in LACKING.items():
        body = f"Answer questions about {name} in one sentence.\nIf unsure, offer to ask the shop."
        demo.import_skill(name, f"Use when a customer asks about {name}.", body)
        cases = [
            (f"Can I get {topic} for my {thing}?", words)
            for topic, words, _ in facts
            for thing in THINGS
        ]
        demo.set_cases(name, cases)
    set_agent(actor=demo.admin, name=AGENT, skills=list(LACKING))
    choices = lifecycle.Choices(agent=AGENT, runner=Runner.EXTERNAL)
    own, settings.SKILLS_REVIEW_MODEL = settings.SKILLS_REVIEW_MODEL, MODEL
    try:
        row = lifecycle.start(actor=demo.operator, name="deliveries", choices=choices)
    finally:
        settings.SKILLS_REVIEW_MODEL = own
    _store_edits(row)
    running = Improvement.objects.filter(pk=row.pk, finished_at=None)
    while running.update(due_at=timezone.now()) and search.work_on(row.pk):
        answer_all(demo, row.name, _answer)


def _store_edits(row: Improvement) -> None:
    """Store the scripted edits beforehand, so that the search scores them and asks no model."""
    last, base = row.candidates.get(), row.base
    for number, (_, _, line) in enumerate(LACKING[row.name], 1):
        text = editing.edited(last.text, f"ADD 1: {line}", None)
        files = editing.change_of(row, text).after
        draft = draft_on(row.tenant, base, files, name=row.name, source=base.source, number=2)
        draft.save()
        last = row.candidates.create(
            number=number, parent=last, method=Candidate.Method.EDIT, text=text, draft=draft
        )


def _answer(skill: str, question: str) -> str:
    known = (line for facts in LACKING.values() for topic, _, line in facts if topic in question)
    return next((line for line in known if line in skill), "I am scripted, and do not know.")


def _edit(request: str) -> str:
    if "Say that line again" in request or "Describe the skill" in request:
        return "Keep each answer short and plain."
    wanted = (line for facts in LACKING.values() for topic, _, line in facts if topic in request)
    return next((f"ADD 1: {line}" for line in wanted if line not in request), "No change.")


class _ScriptedModel(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = orjson.loads(self.rfile.read(int(self.headers["Content-Length"])))
        texts = [str(message.get("content")) for message in request["messages"]]
        edits = texts[0] == editing.instructions()
        said = _edit(texts[-1]) if edits else _answer("\n".join(texts), texts[-1])
        message = {"role": "assistant", "content": said}
        reply = {"id": "demo", "object": "chat.completion", "created": 1, "model": request["model"]}
        reply["choices"] = [{"index": 0, "finish_reason": "stop", "message": message}]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(orjson.dumps(reply))

    def log_message(self, format: str, *args: object) -> None:
        """Print nothing, so that the demo's password stays in sight."""
