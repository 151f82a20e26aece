import sys
from argparse import RawDescriptionHelpFormatter

from skillsctl.arguments import parser_for
from skillsctl.errors import Failure, printable
from skillsctl.hosts.connecting import connect
from skillsctl.hosts.connections import find_connection
from skillsctl.hosts.findings import neighbours, obstacles
from skillsctl.hosts.programs import HOSTS

ALWAYS = """\
What leaves this computer for each conversation: its id, the revisions held, which of those skills
it used, how many tool calls it made, and how it ended."""
SHARING = """\
With --share-transcripts, so do the start and end of each completed run from then on: your prompts,
the agent's replies, and its tool calls with their results, which include your code, file paths and
command output. Credentials of a known shape or with a label are masked first. Other secrets, and
personal data, are not. It can be read by you, your tenant's operators and admins, and the model
that reviews it. An operator may keep your prompts as a test case, which trials then run."""


def main(arguments: list[str]) -> int:
    parser = parser_for("connect")
    parser.formatter_class, parser.epilog = RawDescriptionHelpFormatter, f"{ALWAYS}\n\n{SHARING}"
    parser.add_argument("host", choices=HOSTS)
    parser.add_argument("--agent", required=True, metavar="NAME", help="whose skills it gets")
    parser.add_argument(
        "--share-transcripts", action="store_true", help="send transcripts to be reviewed"
    )
    options = parser.parse_args(arguments)
    host, sharing = HOSTS[options.host], options.share_transcripts
    print(f"{ALWAYS}\n\n{SHARING}\n")
    if sharing and sys.stdin.isatty() and sys.stdout.isatty() and not _agrees():
        raise Failure("Nothing was changed. To connect without sharing, leave the option out.")
    lines = connect(host, options.agent, share_transcripts=sharing)
    if sharing:
        lines.append("Transcripts are shared. To stop, connect again without the option.")
    else:
        lines.append("Transcripts are not shared, and are never opened.")
    connection = find_connection(host.name)
    assert connection is not None
    if not connection.by_saved_login:
        lines.append(f"Its hooks need SKILLS_URL and SKILLS_TOKEN set where {host.title} starts.")
    print(printable("\n".join([*lines, *neighbours(connection), *obstacles(connection)])))
    return 0


def _agrees() -> bool:
    print("Share transcripts? [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
