"""`skillsctl search`: where the live skills hold a phrase, in the manner of grep."""

import json

from skillsctl.cli import parser_for
from skillsctl.errors import printable, say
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
    with Server() as server:
        pages = list(server.pages("skills", query))
    skills = [skill for page in pages for skill in page["results"]]
    if options.json:
        print(json.dumps(skills))
    else:
        for skill in skills:
            lines = [f"/{m['path']}:{m['line']}: {m['text']}" for m in skill.get("matches", ())]
            for line in lines or [""]:
                print(printable(skill["name"] + line))
    if unexamined := pages[-1]["unexamined"]:
        say(f"This may be incomplete: the server has yet to read {unexamined:,} skills.")
    if not skills:
        say("No skill matches.")
    return 0
