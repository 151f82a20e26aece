import sys

from skillsctl.applying.git import checkout_of
from skillsctl.applying.pulling import pull
from skillsctl.arguments import given_path, parser_for
from skillsctl.errors import printable
from skillsctl.server import Server


def main(arguments: list[str]) -> int:
    parser = parser_for("pull")
    parser.add_argument("path", metavar="PATH", type=given_path, help="the folder that you apply")
    checkout = checkout_of(parser.parse_args(arguments).path)
    written, problems = 0, []
    with Server() as server:
        for each in pull(server, checkout):
            where = each.path or "."
            if each.written:
                written += 1
                print(printable(f"Wrote {each.revision}, by {each.writer}, into {where}."))
            if each.refusal:
                problems.append(f"Left {where} without {each.revision}: {each.refusal}")
            problems += [
                f"Both sides changed {where}/{path}. Settle it, with `git diff`, before you commit."
                for path in each.conflicts
            ]
    if problems:
        print(printable("\n".join(problems)), file=sys.stderr)
        return 1
    print("Commit this, and open a pull request." if written else "There is nothing to pull.")
    return 0
