"""`skillsctl sync`: make folders hold an agent's skills, or take those out again."""

from pathlib import Path

from skillsctl.cli import parser_for
from skillsctl.errors import Failure
from skillsctl.hosts.programs import HOSTS
from skillsctl.hosts.sending import send_what_waits
from skillsctl.syncing.sync import release, sync_agent


def sync(arguments: list[str]) -> int:
    parser = parser_for("sync")
    parser.add_argument("--agent", required=True, metavar="NAME")
    parser.add_argument(
        "--dir",
        action="append",
        type=Path,
        help="A folder to hold the skills. Default: those that the coding agents read.",
    )
    parser.add_argument("--remove", action="store_true", help="Take the agent's skills out again.")
    options = parser.parse_args(arguments)
    outcome = (release if options.remove else sync_agent)(
        options.agent, options.dir or [host.skills_folder() for host in HOSTS.values()]
    )
    for line in outcome.lines():
        print(line)
    send_what_waits()
    if outcome.faults:
        raise Failure("\n".join(outcome.faults))
    if not outcome.changed:
        print("Nothing to change.")
    return 0
