from argparse import ArgumentTypeError
from contextlib import suppress

from skillsctl.arguments import parser_for
from skillsctl.errors import printable
from skillsctl.hosts.scoring import score_conversation

_WORDS = {"good": 1.0, "true": 1.0, "bad": 0.0, "false": 0.0}


def main(arguments: list[str]) -> int:
    parser = parser_for("score")
    parser.add_argument("value", type=_value, help="good, bad, or a number from 0 to 1")
    parser.add_argument("--name", default="success", help="the score's name (default: success)")
    parser.add_argument("--comment", metavar="TEXT", help="why; a review of the run reads it")
    parser.add_argument(
        "--conversation", metavar="ID", help="the host's id for it (default: this or the latest)"
    )
    options = parser.parse_args(arguments)
    score = {"value": options.value} | ({"comment": options.comment} if options.comment else {})
    print(printable(score_conversation(options.conversation, options.name, score)))
    return 0


def _value(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (value := float(_WORDS.get(text.lower(), text))) <= 1:
            return value
    raise ArgumentTypeError(f"{text!r} is not good, bad, or a number from 0 to 1")
