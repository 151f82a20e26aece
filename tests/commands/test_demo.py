"""CI runs this on the installed wheel too."""

import json
import re
import shlex
import signal
import sqlite3
from contextlib import closing

from core.endpoints import judges_endpoint
from skillsplatform.demo.improvements import MODEL, use_scripted_model
from tests.processes import wait_until
from tests.world import ok


def printed(server, label):
    return re.search(rf"^  {label} +(.+)$", server.output, re.MULTILINE)[1]


def follow_curl_line(server):
    url, _, authorization, _, content_type, _, body = shlex.split(printed(server, "curl"))
    headers = dict(header.split(": ") for header in (authorization, content_type))
    reply = server.post(url.removeprefix(server.url), json.loads(body), headers=headers)
    assert reply.status_code == 201, reply.text
    return [entry["name"] for entry in reply.json()["catalog"]["entries"]]


def test_what_the_demo_prints_works_on_every_start_and_real_data_is_left_alone(embedded):
    embedded.from_scratch = True
    embedded.environment["DATABASE_URL"] = f"sqlite:///{embedded.folder}/real.sqlite3"
    killed_while_filling = embedded.start("demo", "--port", 0)
    wait_until(lambda: any(embedded.data.glob("demo/packages/skills/*")))
    killed_while_filling.kill()

    first = embedded.demo()
    assert printed(first, "Open") == first.url
    assert follow_curl_line(first)[:3] == ["refunds", "escalation", "late-parcels"]
    assert first.stop(signal.SIGINT) == 0

    second = embedded.demo()
    assert follow_curl_line(second)[:3] == ["refunds", "escalation", "late-parcels"]
    on_call = second.post("/api/v1/sessions", {"agent": "on-call"}, token=printed(second, "Token"))
    assert ok(on_call, 201)["catalog"]["entries"][0]["name"] == "incident-triage"
    assert printed(second, "Token") == printed(first, "Token")
    assert printed(second, "Password") == printed(first, "Password")
    assert re.fullmatch(r"(\w{5}-){3}\w{5}", printed(second, "Password"))
    assert [path.name for path in embedded.data.iterdir()] == ["demo"]
    assert not (embedded.folder / "real.sqlite3").exists()
    check_improvements(embedded, second)


def check_improvements(embedded, demo):
    """The demo has one improvement, and its scripted model makes another."""
    del embedded.environment["DATABASE_URL"]
    embedded.environment["SKILLS_DATA_DIR"] = str(embedded.data / "demo")
    options = ("--tenant", "demo", "--user", "admin@example.com", "--scope", "approval.resolve")
    token = embedded.run("token", "create", *options).stdout.strip()
    path = "/api/v1/skills/repairs/improvements"
    ok(demo.post(path, {"agent": "front-desk"}, token=token), 202)

    with closing(sqlite3.connect(embedded.data / "demo" / "db.sqlite3")) as database:
        query = "SELECT name, editor FROM improvements_improvement WHERE proposal_id IS NOT NULL"
        assert ("deliveries", MODEL) in database.execute(query).fetchall()
        wait_until(lambda: ("repairs", MODEL) in database.execute(query).fetchall(), seconds=60)


def test_the_demo_keeps_a_model_that_the_user_has_set(settings):
    settings.SKILLS_TRIAL_MODEL = "openai:mine"
    use_scripted_model()
    assert judges_endpoint().model == "openai:mine"
