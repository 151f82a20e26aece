"""`skillsctl login` and `skillsctl logout`."""

import os
import platform
import sys
import threading
import webbrowser
from contextlib import suppress
from time import monotonic, sleep
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID, uuid4

from skillsctl.cli import parser_for
from skillsctl.errors import Failure, Refused, SkillsError, Unavailable, explain, printable, say
from skillsctl.server import (
    Login,
    Server,
    environment_login,
    forget_login,
    is_signed_in,
    root_of,
    save_login,
    saved_login,
)
from skillsctl.state import read_json, state_path, write_json
from skillsctl.syncing.sync import all_syncs
from skillsplatform_client._api import is_address

POLL_SECONDS = 1.0


def login(arguments: list[str]) -> int:
    parser = parser_for("login")
    parser.add_argument("url", metavar="URL", help="The server's address.")
    parser.add_argument("--name", help="This computer's, in the console. Default: its host name.")
    parser.add_argument("--no-browser", action="store_true", help="Only print the link.")
    options = parser.parse_args(arguments)
    url = root_of(options.url)
    if not is_address(url):
        raise Failure(f"{url!r} is not a server's address, such as https://skills.example.com.")
    if url.startswith("http:") and urlsplit(url).hostname not in {"localhost", "127.0.0.1", "::1"}:
        say("This address is not https, so the token will travel in the clear.")

    # These two calls need no token, and the server reads none.
    with Server(Login(url, "none")) as server:
        name = options.name or _chosen_name() or platform.node()[:64] or "computer"
        started = server.json("POST", "logins", {"name": name, "computer": str(_computer())})
        if not {"url", "code", "secret", "expires_in"} <= started.keys():
            raise Failure(f"{url} gave a reply that is not a login's. Check the address.")
        link, code = started["url"], started["code"]
        print(printable(f"Open {link}\nand confirm the code {code}"), flush=True)
        if not options.no_browser and _has_browser() and is_address(link):
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        granted = _wait(server, started)
    if _end_saved_login():
        print(
            "This computer's earlier login has ended. Skills from that tenant are no longer "
            "updated: connect each host again, or disconnect it."
        )
    save_login(Login(url, granted["token"]))
    if options.name:
        write_json(state_path("name.json"), options.name)
    print(printable(f"Signed in to {granted['tenant']} as {granted['owner']}."))
    if environment_login():
        print("SKILLS_URL and SKILLS_TOKEN are set, and are used instead until you unset them.")
    print("Next: skillsctl connect HOST --agent NAME")
    return 0


def logout(arguments: list[str]) -> int:
    parser_for("logout").parse_args(arguments)
    if not is_signed_in():
        print("This computer is not signed in.")
        return 0
    _end_saved_login()
    forget_login()
    print("Signed out.")
    if all_syncs():
        print(
            "Synced skills stay on disk, and are no longer updated. To remove them, run "
            "`skillsctl disconnect HOST` or `skillsctl sync --agent NAME --remove`."
        )
    return 0


def _end_saved_login() -> bool:
    """Revoke the saved token. Return False if there is none, or it had ended already."""
    try:
        if (login := saved_login()) is None:
            return False
        with Server(login, timeout=5, retries=1) as server:
            server.no_content("DELETE", "workstation")
    except SkillsError as error:
        if isinstance(error, Refused) and error.code == "unauthenticated":
            return False
        say(
            f"The server was not told: {explain(error)}\n"
            "Revoke this computer on the console's Workstations page."
        )
    return True


def _chosen_name() -> str:
    with suppress(ValueError):
        return str(read_json(state_path("name.json")) or "")
    return ""


def _wait(server: Server, started: dict[str, Any]) -> Any:
    deadline = monotonic() + started["expires_in"]
    while monotonic() < deadline:
        with suppress(Unavailable):
            reply = server.json("POST", "logins/token", {"secret": started["secret"]})
            if reply["granted"]:
                return reply["granted"]
        sleep(POLL_SECONDS)
    raise Failure("Nobody confirmed the code in time. Run `skillsctl login` again.")


def _computer() -> UUID:
    """Return this computer's id. It outlasts a logout, so that this stays the same workstation."""
    path = state_path("computer.json")
    with suppress(ValueError):
        return UUID(str(read_json(path)))
    write_json(path, str(computer := uuid4()))
    return computer


def _has_browser() -> bool:
    """Return whether a browser can open. With no display, a text one would hide the code."""
    display = os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}
    return sys.stdout.isatty() and (sys.platform != "linux" or bool(display))
