"""A worker's turn at one answer: running it with the built-in runner, and then judging it."""

import time
from uuid import UUID

from django.conf import settings
from django.db.models import F
from pydantic import BaseModel, StrictBool, ValidationError

from core.endpoints import NO_JUDGE, Tool, judges_endpoint, runners_endpoint
from core.jobs import Fault
from core.model_client import Call, Conversation, ModelFault, Reply, conversation
from core.refusals import OUTAGES, Refusal
from outcomes.trials import planning
from outcomes.trials.answers import FOR_A_RUNNER, AnswerLease, checked, waiting
from outcomes.trials.lifecycle import CAPPED, settle
from outcomes.trials.models import Answer, Trial
from outcomes.trials.sessions import TrialSession
from skills.sessions.catalogs import LOAD_TOOL

MAX_REQUESTS = 8
CALLS_A_TURN = 12

GRADE_TOOL: Tool = {
    "name": "grade",
    "description": "Say, for each statement, whether the answer meets it.",
    "input_schema": {
        "type": "object",
        "properties": {
            "results": {
                "type": "array",
                "items": {
                    "type": "object",
                    "properties": {
                        "number": {"type": "integer", "description": "The statement's."},
                        "reason": {"type": "string", "description": "One short sentence."},
                        "met": {"type": "boolean"},
                    },
                    "required": ["number", "reason", "met"],
                },
            }
        },
        "required": ["results"],
    },
    "classification": {},
}


def work_on(answer_id: UUID) -> None:
    """Run and judge an answer if it is due. Any number of workers may call this, at any time."""
    if lease := AnswerLease.claim(waiting().exclude(FOR_A_RUNNER).filter(pk=answer_id)):
        lease.attempt(_run_and_judge)
        settle(Trial.objects.filter(pk=lease.row.trial_id))


def work_through(trial: Trial) -> Trial:
    """Do here and now all of a trial's work that is due. It comes back as it then is."""
    while lease := AnswerLease.claim(waiting().exclude(FOR_A_RUNNER).filter(trial=trial)):
        lease.attempt(_run_and_judge)
    settle(Trial.objects.filter(pk=trial.pk))
    return Trial.objects.get(pk=trial.pk)


class Missing(Fault):
    """There will be no result, and trying again would not help."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, may_pass=False)


class _Asker:
    def __init__(self, lease: AnswerLease, model: Conversation) -> None:
        self._lease = lease
        self._model = model
        self._deadline = time.monotonic() + settings.SKILLS_TRIAL_SECONDS
        self.tokens = 0

    def ask(self) -> Reply:
        if Trial.objects.filter(pk=self._lease.row.trial_id, tokens__gte=F("token_cap")).exists():
            raise Missing(CAPPED)
        reply = self._model.ask(self._patience)
        self._lease.spend(reply.tokens)
        self.tokens += reply.tokens
        # To ask again would keep only the answers that happen to end well.
        if reply.fault:
            raise Missing(str(reply.fault))
        return reply

    def _patience(self) -> float:
        if seconds := self._lease.seconds_until(self._deadline):
            return seconds
        raise Missing(
            f"The model had not answered after {settings.SKILLS_TRIAL_SECONDS} s. "
            "For a slow model, raise SKILLS_TRIAL_SECONDS."
        )


def _run(lease: AnswerLease) -> None:
    answer, endpoint = lease.row, runners_endpoint()
    if endpoint is None or endpoint.model != answer.trial.model:
        raise Missing(f"This worker's SKILLS_TRIAL_MODEL is not {answer.trial.model}.")
    session = TrialSession(answer)
    catalog = session.side.catalog
    preloaded = [each.text or "" for each in session.preload()] if answer.trial.preload else []
    instructions = "\n\n".join(filter(None, [planning.RUNNER, catalog.text, *preloaded]))
    with conversation(endpoint) as model:
        model.begin(instructions, planning.task(answer.case.case), catalog.tools)
        asker = _Asker(lease, model)
        for _ in range(MAX_REQUESTS):
            reply = asker.ask()
            if not reply.calls:
                answer.tokens, answer.model = asker.tokens, endpoint.model
                return _check(lease, reply.text)
            if len(reply.calls) > CALLS_A_TURN:
                raise Missing(f"The model made more than {CALLS_A_TURN} tool calls in one turn.")
            model.answer(reply.calls, [_reply_to(call, session) for call in reply.calls])
    raise Missing(f"The model was still calling tools after {MAX_REQUESTS} turns.")


def _check(lease: AnswerLease, text: str) -> None:
    lease.give(text, checked(lease.row, text, lease.renew), keep=True)


def _reply_to(call: Call, session: TrialSession) -> str:
    arguments = call.arguments if isinstance(call.arguments, dict) else {}
    name, path = arguments.get("name"), arguments.get("path") or ""
    if call.tool != LOAD_TOOL["name"] or not (isinstance(name, str) and isinstance(path, str)):
        return "Refused (invalid_request): The only tool is skill_load, which takes a skill's name."
    try:
        return session.load(name, path).text or ""
    except Refusal as refusal:
        # An outage is no fault of either side, and must not pass for the side's answer.
        if refusal.code in OUTAGES:
            raise
        return f"Refused ({refusal.code}): {refusal.detail}"


class _Result(BaseModel):
    number: int
    reason: str = ""
    met: StrictBool


class _Grade(BaseModel):
    results: list[_Result]


def _judge(lease: AnswerLease) -> None:
    case, endpoint = lease.row.case.case, judges_endpoint()
    if endpoint is None:
        raise Missing(NO_JUDGE)
    with conversation(endpoint) as model:
        asked = planning.to_judge(case, lease.row.text, lease.row.files)
        model.begin(planning.JUDGE, asked, [GRADE_TOOL])
        results = _results_in(_Asker(lease, model).ask())
    statements = sum(test.judged for test in case.tests)
    if [result.number for result in results] != list(range(1, statements + 1)):
        raise ModelFault("The judge did not call `grade` with one result for each statement.")
    lease.grade([(result.met, result.reason) for result in results])


def _results_in(reply: Reply) -> list[_Result]:
    """Return the results in the judge's tool calls. Its prose could quote a planted verdict."""
    calls = [call for call in reply.calls if call.tool == GRADE_TOOL["name"]]
    try:
        results = [each for call in calls for each in _Grade.model_validate(call.arguments).results]
    except ValidationError:
        return []
    return sorted(results, key=lambda result: result.number)


def _run_and_judge(lease: AnswerLease) -> None:
    if lease.row.status == Answer.Status.WANTED:
        _run(lease)
    elif not lease.row.met:
        _check(lease, lease.row.text)
    if lease.row.status == Answer.Status.GIVEN:
        try:
            _judge(lease)
        except Fault as fault:
            if str(fault) == CAPPED:
                raise
            cause = f"The answer came, but judging it failed. {fault}"
            raise Fault(cause, may_pass=fault.may_pass, wait=fault.wait) from None
