"""The first task outside the product, with a text as the whole system prompt.

It scores the starting text, the product's best, and the best of stock GEPA, which gets the same
training and validation cases and as many answers.
"""

import dbm.dumb
import hashlib
from argparse import Namespace
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

import gepa
import orjson
from gepa.adapters.default_adapter.default_adapter import EvaluationResult
from openai import OpenAI

from benchmarks.real_model.banking import naming_only
from benchmarks.real_model.improving import improved
from benchmarks.real_model.tasks import SEARCH_ANSWERS, routing
from outcomes.cases.models import Part
from skills.package.evals import Test, read_case


class Model:
    """Keeps every reply in a file, so that a stopped run asks for none twice."""

    def __init__(self, options: Namespace) -> None:
        self.tokens, self._name = 0, options.model
        self._client = OpenAI(base_url=options.url, api_key=options.key, timeout=3600)
        self._file = str(Path(options.folder) / "stock-replies")

    def __call__(self, prompt: str | Sequence[Mapping[str, Any]]) -> str:
        messages: Any = [{"role": "user", "content": prompt}] if isinstance(prompt, str) else prompt
        key = hashlib.sha256(orjson.dumps(messages)).hexdigest()
        with dbm.dumb.open(self._file) as replies:
            if key not in replies:
                reply = self._client.chat.completions.create(model=self._name, messages=messages)
                spent = reply.usage.total_tokens if reply.usage else 0
                replies[key] = orjson.dumps([reply.choices[0].message.content or "", spent])
            text, spent = orjson.loads(replies[key])
        self.tokens += spent
        return str(text)


def measure(options: Namespace) -> None:
    task, model = routing(options), Model(options)
    _, [ours] = improved("transfers", task)
    start = task.skills[0].body

    def score(title: str, text: str) -> None:
        right = 0
        for number, written in enumerate(task.test):
            case = read_case({"id": number, **written})
            system, user = ({"role": "system", "content": text}, {"role": "user"})
            right += bool(case.checks[0].check(model([system, user | {"content": case.prompt}])))
        print(f"{title}: {right} of {len(task.test)}, in {len(text):,} characters.", flush=True)

    def part(name: Part) -> list[Any]:
        cases = (row.held.case for row in ours.improvement.cases.filter(part=name))
        return [{"input": case.prompt, "answer": case.checks[0].value} for case in cases]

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
            reflection_lm=model,
            max_metric_calls=SEARCH_ANSWERS,
        )
    print(f"Stock GEPA took {result.total_metric_calls} answers and {model.tokens:,} tokens.")
    print(best := result.best_candidate["system_prompt"])
    score("Stock GEPA's best", best)


def _evaluate(data: Mapping[str, Any], response: str) -> EvaluationResult:
    right = Test("regex", naming_only(data["answer"])).check(response)
    feedback = f"That is {'right' if right else 'wrong'}. The right answer is {data['answer']}."
    return EvaluationResult(float(bool(right)), feedback)
