import os
import signal
import sqlite3
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.processes import PATIENCE, listens, living_processes, wait_until
from tests.skills.package.samples import zip_of
from tests.world import skill_md


def background_worker(server):
    commands = server.descendants()
    living = living_processes()
    supervisors = [pid for pid, command in commands.items() if "supervisor.py" in command]
    return next((pid for pid in commands if living.get(pid, [0])[0] in supervisors), None)


def test_a_first_start_says_how_to_make_an_admin_and_its_port_cannot_be_shared(deployment):
    server = deployment.serve()

    assert f"Serving on {server.url}" in server.output
    assert "user create you@example.com --tenant main --role admin" in server.output
    assert server.post("/api/v1/sessions", {}).status_code == 401
    second = deployment.run("serve", "--port", server.port, status=1)
    assert f"Port {server.port} is in use" in second.stderr


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_server(embedded, how):
    server = embedded.serve(workers=2)
    server.wait_for(lambda: background_worker(server))
    family = server.descendants()

    assert server.stop(how) == (0 if how == signal.SIGTERM else -how)

    wait_until(lambda: not family.keys() & living_processes().keys(), "the children to end", 30)
    assert not listens(server.port)


def test_a_background_worker_that_dies_is_replaced(embedded):
    server = embedded.serve()
    first = server.wait_for(lambda: background_worker(server))

    os.kill(first, signal.SIGKILL)

    server.wait_for(lambda: first not in living_processes())
    with closing(sqlite3.connect(embedded.data / "db.sqlite3", PATIENCE)) as database:
        with database:
            database.execute("INSERT INTO django_session VALUES ('lapsed', '', '2000-01-01')")
            # Every periodic job is then due, the one that clears lapsed sign-ins among them.
            database.execute("DELETE FROM skillsplatform_periodicjob")
        server.wait_for(lambda: not database.execute("SELECT 1 FROM django_session").fetchall())
    assert background_worker(server) not in {None, first}


@pytest.mark.parametrize("client_waits", [True, False])
def test_stopping_finishes_a_request_whether_or_not_its_client_waits(embedded, client_waits):
    embedded.run("tenant", "create", "acme")
    embedded.run("user", "create", "a@example.com", "--tenant=acme", "--role=admin")
    owner = ("--tenant=acme", "--user=a@example.com", "--scope=skill.install")
    token = embedded.run("token", "create", *owner).stdout.strip()
    archive = zip_of({f"s{n}/SKILL.md": skill_md(f"s{n}") for n in range(100)})
    form = b'--x\r\nContent-Disposition: form-data; name="file"; filename="all.zip"\r\n\r\n'
    headers = {
        "Authorization": f"Bearer {token}",
        "Content-Type": "multipart/form-data; boundary=x",
    }
    server = embedded.serve()

    def imported():
        with closing(sqlite3.connect(embedded.data / "db.sqlite3")) as database:
            return database.execute("SELECT count(*) FROM skills_revision").fetchone()[0]

    with closing(HTTPConnection("127.0.0.1", server.port)) as client:
        client.request("POST", "/api/v1/skills", form + archive + b"\r\n--x--\r\n", headers)
        server.wait_for(imported)
        if not client_waits:
            client.close()
        assert server.stop() == 0
        assert not client_waits or client.getresponse().status == 200

    assert imported() == 100
    assert "panic" not in server.output
    [logged] = [line for line in server.output.splitlines() if line.startswith("{")]
    assert '"status":200' in logged
