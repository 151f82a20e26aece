"""The skills that both platforms serve."""

import random

PER_AGENT = 20
SYNCED = (100, 1000)
BODY_BYTES = 8 * 1024
_SENTENCE = (
    "check the order before you refund it and tell the customer what happens next, then record "
    "the reason in the ticket so that a colleague can follow each step without asking again"
)


def name_of(number: int) -> str:
    return f"skill-{number:05}"


def skill_md(number: int) -> str:
    words = random.Random(number).choices(_SENTENCE.split(), k=BODY_BYTES // 3)
    description = " ".join(words[:35])
    body = " ".join(words)[:BODY_BYTES]
    return f"---\nname: {name_of(number)}\ndescription: {description}\n---\n{body}\n"
