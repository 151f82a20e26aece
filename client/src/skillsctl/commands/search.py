"""`skillsctl search`: where the live skills hold a phrase, in the manner of grep."""

import json
import sys
from typing import Any
from urllib.parse import urlencode

from skillsctl.cli import parser_for
from skillsctl.errors import printable
from skillsctl.server import Server


def search(arguments: list[str]) -> int:
    parser = parser_for("search")
    parser.add_argument("phrase", metavar="PHRASE", nargs="*", help="put -- before one like -rf")
    parser.add_argument("--fact", metavar="KIND", help="only skills with it, such as script")
    parser.add_argument("--json", action="store_true", help="report as JSON")
    options = parser.parse_args(arguments)
    query = {"q": " ".join(options.phrase).strip(), "fact": options.fact or ""}
    if not any(query.values()):
        parser.error("give a phrase, or --fact.")
    skills: list[dict[str, Any]] = []
    with Server() as server:
        while True:
            page = server.json("GET", f"skills?{urlencode(query, errors='replace')}")
            skills += page["results"]
            if not page["next"]:
                break
            query["after"] = skills[-1]["name"]
    if options.json:
        print(json.dumps(skills))
    else:
        for skill in skills:
            lines = [f"/{m['path']}:{m['line']}: {m['text']}" for m in skill.get("matches", ())]
            for line in lines or [""]:
                print(printable(skill["name"] + line))
    if page["unexamined"]:
        waiting = f"{page['unexamined']:,} skills"
        print(f"This may be incomplete: the server has yet to read {waiting}.", file=sys.stderr)
    if not skills:
        print("No skill matches.", file=sys.stderr)
    return 0
