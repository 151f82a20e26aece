"""skillsctl trial run"""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from skillsctl.arguments import parser_for
from skillsctl.credentials import current_login
from skillsctl.trials.command import Command
from skillsplatform_client import Client

MAX_MODEL = 200
MAX_SECONDS = 86_400


def main(arguments: list[str]) -> int:
    parser = parser_for("trial")
    parser.add_argument("action", choices=["run"])
    parser.add_argument(
        "--command",
        required=True,
        help="Run by the shell for each case and side, with the prompt on standard input.",
    )
    parser.add_argument("--once", action="store_true", help="Exit when no work waits.")
    parser.add_argument("--agent", help="Take only this agent's trials.")
    parser.add_argument("--model", help="What the review page should call your agent.")
    parser.add_argument("--timeout", type=float, default=600, help="Seconds for one answer (600).")
    asked = parser.parse_args(arguments)
    if not asked.command.strip():
        parser.error("--command is empty")
    if not 0 < asked.timeout <= MAX_SECONDS:
        parser.error(f"--timeout must be over 0 and at most {MAX_SECONDS}")
    if asked.model and not (len(asked.model) <= MAX_MODEL and asked.model.isprintable()):
        parser.error(f"--model must be up to {MAX_MODEL} printable characters")

    login = current_login()
    with Client(login.url, login.token) as client, _ended_like_an_interrupt():
        count = client.run_trials(
            Command(asked.command, login.token),
            agent=asked.agent,
            model=asked.model or None,
            timeout=asked.timeout,
            once=asked.once,
        )
    print(f"Ran the command {count} time{'' if count == 1 else 's'}. No more work waits.")
    return 0


@contextmanager
def _ended_like_an_interrupt() -> Iterator[None]:
    """Or the command, which has a process group of its own, would outlive a `kill` of this one."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
