"""The first task outside the product, with a text as the whole system prompt.

It scores the starting text, the product's best, and the best of stock GEPA, which gets the same
training and validation cases and as many answers.
"""

from argparse import Namespace
from collections.abc import Mapping
from contextlib import redirect_stdout
from io import StringIO
from typing import Any

import gepa
from gepa.adapters.default_adapter.default_adapter import EvaluationResult

from benchmarks.real_model.banking import naming_only
from benchmarks.real_model.improving import improved
from benchmarks.real_model.replies import Model
from benchmarks.real_model.tasks import SEARCH_ANSWERS, routing
from outcomes.cases.models import Part
from skills.package.cases import Test
from skills.package.evals import read_case

WHOLE_TEXT_TOKENS = 1024


def measure(options: Namespace) -> None:
    task, model = routing(options), Model(options)
    _, [ours] = improved("transfers", task, model)
    start = task.skills[0].body

    def score(title: str, text: str) -> None:
        right = 0
        for number, written in enumerate(task.test):
            case = read_case({"id": number, **written})
            right += bool(case.checks[0].check(model.answer(text, case.prompt)))
        print(f"{title}: {right} of {len(task.test)}, in {len(text):,} characters.", flush=True)

    def part(name: Part) -> list[Any]:
        cases = (row.held.case for row in ours.improvement.cases.filter(part=name))
        return [{"input": case.prompt, "answer": case.expected_output} for case in cases]

    def reflect(prompt: Any) -> str:
        return model([{"role": "user", "content": prompt}], WHOLE_TEXT_TOKENS)

    score("The starting text", start)
    score("The product's best", ours.text)
    model.tokens = 0
    with redirect_stdout(StringIO()):
        result: Any = gepa.optimize(  # type: ignore[attr-defined]
            {"system_prompt": start},
            part(Part.TRAINING),
            part(Part.VALIDATION),
            task_lm=model,
            evaluator=_evaluate,
            reflection_lm=reflect,
            max_metric_calls=SEARCH_ANSWERS,
        )
    print(f"Stock GEPA took {result.total_metric_calls} answers and {model.tokens:,} tokens.")
    print(best := result.best_candidate["system_prompt"])
    score("Stock GEPA's best", best)


def _evaluate(data: Mapping[str, Any], response: str) -> EvaluationResult:
    right = Test("regex", naming_only(data["answer"])).check(response)
    feedback = f"That is {'right' if right else 'wrong'}. The right answer is {data['answer']}."
    return EvaluationResult(float(bool(right)), feedback)
