"""Whatever is wrong around a command, the result is a plain message and a non-zero exit."""

import os
import pty
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.migrated import copy_sqlite
from tests.processes import free_port
from tests.servers import ROOT
from tests.world import PASSWORD


def test_help_lists_the_documented_commands(embedded):
    listing = embedded.run("--help").stdout

    commands = {line.split()[0] for line in listing.splitlines() if line.startswith("  ")}
    assert {"serve", "demo", "skill", "verify"} <= commands
    manual = (ROOT / "docs/reference/commands.md").read_text()
    documented = re.findall(r"^\| `(\w+)", manual, re.MULTILINE)
    assert commands == set(documented)


@pytest.mark.parametrize(
    ("djangos", "ours"), [("createsuperuser", "user create"), ("changepassword", "user reset")]
)
def test_djangos_account_commands_point_to_ours(embedded, djangos, ours):
    assert embedded.run(djangos, status=1).stderr == f"Use `skillsplatform {ours}` instead.\n"


def test_a_refusal_is_one_line(embedded):
    failed = embedded.run("skill", "list", "--tenant", "caf\udce9", status=1)

    assert failed.stderr.startswith(r"There is no tenant 'caf\udce9'.")
    assert (failed.stdout, failed.stderr.count("\n")) == ("", 1)


def test_an_unreachable_database_is_named_without_its_password(embedded):
    url = f"postgres://skills:hunter2@127.0.0.1:{free_port()}/skills"

    message = embedded.run("verify", status=1, DATABASE_URL=url).stderr

    assert "Check DATABASE_URL" in message
    assert "hunter2" not in message


def test_a_damaged_database_file_is_named(embedded):
    embedded.data.mkdir()
    (embedded.data / "db.sqlite3").write_text("This is not a database. " * 100)

    assert str(embedded.data / "db.sqlite3") in embedded.run("verify", status=1).stderr


def test_output_that_cannot_be_written_is_one_line(embedded):
    if not Path("/dev/full").exists():
        pytest.skip("needs /dev/full")
    environment = embedded.environment | {"PYTHONUNBUFFERED": ""}
    copy_sqlite(embedded.data / "db.sqlite3")

    with Path("/dev/full").open("w") as full:
        command = embedded.command("tenant", "create", "acme")
        result = subprocess.run(command, env=environment, stdout=full, stderr=subprocess.PIPE)

    assert (result.returncode, result.stderr) == (1, b"No space left on device.\n")


def test_commands_that_start_together_on_an_empty_database_all_succeed(embedded):
    """PostgreSQL has a lock of its own, which tests/deployment/test_production.py tries."""
    embedded.from_scratch = True
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda slug: embedded.run("tenant", "create", slug), ["a", "b", "c"]))

    assert embedded.run("tenant", "list").stdout.split()[::2] == ["a", "b", "c"]


def test_a_terminal_is_asked_for_the_password_twice_and_never_shown_it(embedded):
    embedded.run("tenant", "create", "acme")
    terminal, device = pty.openpty()
    create = embedded.command("user", "create", "a@example.com", "--tenant=acme", "--role=admin")
    streams = {"stdin": device, "stdout": device, "stderr": device}
    shown = ""

    with subprocess.Popen(create, env=embedded.environment, start_new_session=True, **streams):
        os.close(device)
        for prompt in ("Password: ", "again: ", "Added a@example.com"):
            while prompt not in shown:
                shown += os.read(terminal, 1024).decode()
            if prompt.endswith(": "):
                os.write(terminal, f"{PASSWORD}\n".encode())
    os.close(terminal)

    assert PASSWORD not in shown
