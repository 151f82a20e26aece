import sys

from skillsctl.arguments import parser_for
from skillsctl.credentials import forget_login, saved_login
from skillsctl.errors import Refused, SkillsError, explain
from skillsctl.server import Server
from skillsctl.syncing.offers import all_syncs


def main(arguments: list[str]) -> int:
    parser_for("logout").parse_args(arguments)
    try:
        if (login := saved_login()) is None:
            print("This computer is not signed in.")
            return 0
        with Server(login, timeout=5, retries=1) as server:
            server.no_content("DELETE", "workstation")
    except SkillsError as error:
        if not (isinstance(error, Refused) and error.code == "unauthenticated"):
            print(
                f"The server was not told: {explain(error)}\n"
                "Revoke this computer on the console's Workstations page.",
                file=sys.stderr,
            )
    forget_login()
    print("Signed out.")
    if all_syncs():
        print(
            "Synced skills stay on disk, and are no longer updated. To remove them, run "
            "`skillsctl disconnect HOST` or `skillsctl sync --agent NAME --remove`."
        )
    return 0
