"""The built-in runner: a model, the side's catalog, and `skill_load` as its only tool."""

from accounts.errors import Refusal
from approvals.reviews.work.conversation import Call, conversation
from outcomes.trials import prompts
from outcomes.trials.asking import Asker, Missing
from outcomes.trials.endpoints import runners_endpoint
from outcomes.trials.lease import AnswerLease, checked
from outcomes.trials.sessions import TrialSession
from skills.sessions.tools import LOAD_TOOL

MAX_REQUESTS = 8
CALLS_A_TURN = 12


def run(lease: AnswerLease) -> None:
    answer, endpoint = lease.row, runners_endpoint()
    if endpoint is None or endpoint.model != answer.trial.model:
        raise Missing(f"This worker's SKILLS_TRIAL_MODEL is not {answer.trial.model}.")
    session = TrialSession(answer)
    catalog = session.side.catalog
    preloaded = [each.text or "" for each in session.preload()] if answer.trial.preload else []
    instructions = "\n\n".join(filter(None, [prompts.RUNNER, catalog.text, *preloaded]))
    with conversation(endpoint) as model:
        model.begin(instructions, prompts.task(answer.case.case), catalog.tools)
        asker = Asker(lease, model)
        for _ in range(MAX_REQUESTS):
            reply = asker.ask()
            if not reply.calls:
                answer.tokens, answer.model = asker.tokens, endpoint.model
                return lease.give(reply.text, checked(answer, reply.text), keep=True)
            if len(reply.calls) > CALLS_A_TURN:
                raise Missing(f"The model made more than {CALLS_A_TURN} tool calls in one turn.")
            model.answer(reply.calls, [_reply_to(call, session) for call in reply.calls])
    raise Missing(f"The model was still calling tools after {MAX_REQUESTS} turns.")


def _reply_to(call: Call, session: TrialSession) -> str:
    arguments = call.arguments if isinstance(call.arguments, dict) else {}
    name, path = arguments.get("name"), arguments.get("path") or ""
    if call.tool != LOAD_TOOL["name"] or not (isinstance(name, str) and isinstance(path, str)):
        return "Refused (invalid_request): The only tool is skill_load, which takes a skill's name."
    try:
        return session.load(name, path).text or ""
    except Refusal as refusal:
        # An outage is no fault of either side, and must not pass for the side's answer.
        if refusal.code in {"unavailable", "package_corrupt"}:
            raise
        return f"Refused ({refusal.code}): {refusal.detail}"
