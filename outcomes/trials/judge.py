"""The judge. It sees one answer at a time, and nothing that says which side gave it."""

from pydantic import BaseModel, StrictBool, ValidationError

from approvals.reviews.work.conversation import Reply, conversation
from approvals.reviews.work.faults import ModelFault
from outcomes.trials import prompts
from outcomes.trials.asking import Asker, Missing
from outcomes.trials.endpoints import NO_JUDGE, judges_endpoint
from outcomes.trials.lease import AnswerLease
from skills.sessions.tools import Tool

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


class Result(BaseModel):
    number: int
    reason: str = ""
    met: StrictBool


class Grade(BaseModel):
    results: list[Result]


def judge(lease: AnswerLease) -> None:
    case, endpoint = lease.row.case.case, judges_endpoint()
    if endpoint is None:
        raise Missing(NO_JUDGE)
    with conversation(endpoint) as model:
        model.begin(prompts.JUDGE, prompts.to_judge(case, lease.row.text), [GRADE_TOOL])
        results = _results_in(Asker(lease, model).ask())
    statements = sum(test.judged for test in case.tests)
    if [result.number for result in results] != list(range(1, statements + 1)):
        raise ModelFault("The judge did not call `grade` with one result for each statement.")
    lease.grade([(result.met, result.reason) for result in results])


def _results_in(reply: Reply) -> list[Result]:
    """Only a tool call counts. The judge's prose could quote a verdict that the answer planted."""
    calls = [call for call in reply.calls if call.tool == GRADE_TOOL["name"]]
    try:
        results = [each for call in calls for each in Grade.model_validate(call.arguments).results]
    except ValidationError:
        return []
    return sorted(results, key=lambda result: result.number)
