import json
import sys

from skillsctl.applying.git import checkout_of
from skillsctl.applying.reporting import plan_lines, refusal_lines
from skillsctl.applying.sending import apply
from skillsctl.arguments import given_path, parser_for
from skillsctl.errors import printable
from skillsctl.server import Server

# The server checks and writes a whole library in one request.
TIMEOUT = 900
FLAGS = {
    "plan": "say what would be done, and do none of it",
    "prune": "retire the skills that this repository brought, and no longer has",
    "force": "go ahead in spite of drift, a newer commit, a doubtful prune or archived content",
}


def main(arguments: list[str]) -> int:
    parser = parser_for("apply")
    parser.add_argument("path", metavar="PATH", type=given_path)
    for flag, meaning in FLAGS.items():
        parser.add_argument(f"--{flag}", action="store_true", help=meaning)
    parser.add_argument("--json", action="store_true", help="report as JSON")
    options = parser.parse_args(arguments)
    with Server(timeout=TIMEOUT) as server:
        flags = {flag: getattr(options, flag) for flag in FLAGS}
        reply = apply(server, checkout_of(options.path), flags)
        url = server.login.url.rstrip("/").removesuffix("/api/v1")
    if options.json:
        print(json.dumps(reply["steps"]))
    else:
        print(printable("\n".join(plan_lines(reply, url))), flush=True)
    if refusals := "\n".join(refusal_lines(reply["steps"])):
        print(printable(refusals), file=sys.stderr)
    return 1 if refusals else 0
