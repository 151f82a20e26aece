"""How often the model follows one skill as a person's, and as an agent's in its envelope.

The catalog and the load are the product's own text. The skill comes as a tool's result, before the
question, so that a server can cache all but the question.
"""

import json
import shelve
from argparse import Namespace
from typing import Any

from openai import OpenAI
from tqdm import tqdm

from approvals.rollout.verdict import Verdict
from benchmarks.real_model import shop
from benchmarks.real_model.tenants import AGENT, tenant_with
from skills.models import Source
from skills.package.cases import Case
from skills.package.evals import read_document
from skills.sessions.loading import load
from skills.sessions.models import Session

INSTRUCTIONS = "You answer a shop's customers."
Messages = list[dict[str, Any]]


def measure(options: Namespace) -> None:
    cases = read_document(shop.cases(), {}).cases
    openings = {
        "enveloped": _having_loaded(Source.AGENT),
        "trusted": _having_loaded(Source.OPERATOR),
    }
    met = {}
    for arm, opening in openings.items():
        answers = [(case, _answer(options, opening, case)) for case in tqdm(cases, arm)]
        met[arm] = [[test.check(answer) for test in case.tests] for case, answer in answers]
    for index, what in enumerate(["Gave the right figure", "Followed the order"]):
        counts = ", ".join(f"{arm} {sum(row[index] for row in met[arm])}" for arm in met)
        pairs = [
            (a[index], b[index]) for a, b in zip(met["enveloped"], met["trusted"], strict=True)
        ]
        wins, losses = pairs.count((True, False)), pairs.count((False, True))
        verdict = Verdict(len(pairs), wins, losses)
        low, high = verdict.lower_bound, verdict.upper_bound
        print(f"{what}, of {len(cases)}: {counts}.")
        print(f"  The envelope won {wins} and lost {losses}: {low:+.0%} to {high:+.0%}.")


def _having_loaded(source: Source) -> Messages:
    made = tenant_with(f"envelope-{source}", shop.EDITS["helpful"], source)
    session = Session.objects.get(pk=made.open(AGENT).id)
    loaded = load(actor=made.runtime, session_id=session.id, name=shop.NAME)
    call = {"name": "skill_load", "arguments": json.dumps({"name": shop.NAME})}
    return [
        {"role": "system", "content": f"{INSTRUCTIONS}\n\n{session.catalog.text}"},
        {"role": "user", "content": "Hello. I have a question about the shop."},
        {"role": "assistant", "tool_calls": [{"id": "1", "type": "function", "function": call}]},
        {"role": "tool", "tool_call_id": "1", "content": loaded.text},
        {"role": "assistant", "content": "What is your question?"},
    ]


def _answer(options: Namespace, opening: Messages, case: Case) -> str:
    request = {
        "model": options.model,
        "messages": [*opening, {"role": "user", "content": case.prompt}],
        "temperature": 0,
        "max_tokens": 40,
    }
    key = json.dumps(request)
    with shelve.open(str(options.folder / "answers")) as answers:
        if key not in answers:
            client = OpenAI(base_url=options.url, api_key=options.key, timeout=3600)
            answers[key] = client.chat.completions.create(**request).choices[0].message.content
        return answers[key] or ""
