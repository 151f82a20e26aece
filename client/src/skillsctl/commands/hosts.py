"""The commands about a coding agent: `connect`, `disconnect`, `score` and `send`."""

import sys
from argparse import ArgumentTypeError, RawDescriptionHelpFormatter
from contextlib import suppress

from skillsctl.cli import parser_for
from skillsctl.errors import Failure, printable, say
from skillsctl.hosts.connecting import (
    connect_host,
    disconnect_host,
    obstacles,
    other_skills_notes,
    shared_folder_notes,
)
from skillsctl.hosts.connections import find_connection
from skillsctl.hosts.programs import HOSTS
from skillsctl.hosts.sending import score_conversation, send_in_background

ALWAYS = """\
What leaves this computer for each conversation: its id, the revisions held, which of those skills
it used, how many tool calls it made, and how it ended."""
SHARING = """\
With --share-transcripts, so do the start and end of each completed run from then on: your prompts,
the agent's replies, and its tool calls with their results, which include your code, file paths and
command output. Credentials of a known shape or with a label are masked first. Other secrets, and
personal data, are not. It can be read by you, your tenant's operators and admins, and the model
that reviews it. An operator may keep your prompts as a test case, which trials then run."""

_WORDS = {"good": 1.0, "true": 1.0, "bad": 0.0, "false": 0.0}


def connect(arguments: list[str]) -> int:
    parser = parser_for("connect")
    parser.formatter_class, parser.epilog = RawDescriptionHelpFormatter, f"{ALWAYS}\n\n{SHARING}"
    parser.add_argument("host", choices=HOSTS)
    parser.add_argument("--agent", metavar="NAME", help="whose skills it gets")
    parser.add_argument(
        "--print-managed", action="store_true", help="only print hooks for managed settings"
    )
    parser.add_argument(
        "--share-transcripts", action="store_true", help="send transcripts to be reviewed"
    )
    parser.add_argument(
        "--report-other-skills",
        action="store_true",
        help="if your tenant asks, send the name and content hash of each skill that no sync wrote",
    )
    options = parser.parse_args(arguments)
    host, sharing = HOSTS[options.host], options.share_transcripts
    if options.print_managed:
        path, hooks = host.managed_hooks()
        say(f"Add this to {path}. Each person then connects as usual.")
        print(hooks)
        return 0
    if options.agent is None:
        parser.error("the following arguments are required: --agent")
    print(f"{ALWAYS}\n\n{SHARING}\n")
    if sharing and sys.stdin.isatty() and sys.stdout.isatty() and not _agrees():
        raise Failure("Nothing was changed. To connect without sharing, leave the option out.")
    lines = connect_host(
        host,
        options.agent,
        share_transcripts=sharing,
        report_other_skills=options.report_other_skills,
    )
    if sharing:
        lines.append("Transcripts are shared. To stop, connect again without the option.")
    else:
        lines.append("Transcripts are not shared, and are never opened.")
    connection = find_connection(host.name)
    assert connection is not None
    lines += other_skills_notes(connection)
    if not connection.by_saved_login:
        lines.append(f"Its hooks need SKILLS_URL and SKILLS_TOKEN set where {host.title} starts.")
    print(printable("\n".join([*lines, *shared_folder_notes(connection), *obstacles(connection)])))
    return 0


def disconnect(arguments: list[str]) -> int:
    parser = parser_for("disconnect")
    parser.add_argument("host", choices=HOSTS)
    print(printable("\n".join(disconnect_host(HOSTS[parser.parse_args(arguments).host]))))
    return 0


def score(arguments: list[str]) -> int:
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


def send(arguments: list[str]) -> int:
    [host] = arguments
    send_in_background(host)
    return 0


def _agrees() -> bool:
    print("Share transcripts? [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _value(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (value := float(_WORDS.get(text.lower(), text))) <= 1:
            return value
    raise ArgumentTypeError(f"{text!r} is not good, bad, or a number from 0 to 1")
