"""Each release's sample opens whole under today's code. A sample is never rewritten."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.servers import SECRET_KEY
from tests.stored.write_sample import SAMPLES
from tests.world import PASSWORD, ok

READ_SECRETS = f"""
from accounts.models import User
from skillsplatform.integrations.models import Channel
from skillsplatform.integrations.notices.addresses import unseal
assert User.objects.get(email="admin@acme.example").check_password({PASSWORD!r})
assert unseal(Channel.objects.get().sealed_address).endswith("@mail.acme.example")
"""


def rows_in(folder):
    with closing(sqlite3.connect(folder / "db.sqlite3")) as database:
        database.row_factory = sqlite3.Row
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return {
            name: [dict(row) for row in database.execute(f'SELECT * FROM "{name}" ORDER BY 1')]
            for (name,) in database.execute(tables).fetchall()
        }


def assert_kept(old, new, where=""):
    """All of `old` is in `new`, which may have more fields."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert_kept(value, new[key], f"{where}.{key}")
    elif isinstance(old, list):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            assert_kept(before, after, f"{where}.{index}")
    else:
        assert old == new, where


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda sample: sample.name)
def test_a_releases_data_opens_whole(sample, deployment, redis, tmp_path):
    old = tmp_path / "old"
    shutil.copytree(sample / "packages", old / "packages")
    with closing(sqlite3.connect(old / "db.sqlite3")) as database:
        database.executescript((sample / "db.sql").read_text("utf-8"))
    expected = json.loads((sample / "expected.json").read_text())
    deployment.environment |= {
        "SKILLS_SECRET_KEY": SECRET_KEY,
        "SKILLS_AUTHORING": "true",
        "SKILLS_PUBLIC_URL": "http://127.0.0.1:8000",
    }

    before = rows_in(old)
    deployment.run("migrate", SKILLS_DATA_DIR=str(old), DATABASE_URL="")
    after = rows_in(old)
    run_of = {review["id"]: review["run_id"] for review in before["reviews_review"]}
    for transcript in before["reviews_transcript"]:
        if "review_id" in transcript:
            transcript["run_id"] = run_of[transcript.pop("review_id")]
    for table, rows in before.items():
        assert_kept(rows, after[table][: len(rows)], table)

    deployment.run("restore", old)
    deployment.run("verify")
    deployment.run("shell", "-c", READ_SECRETS)
    # With Redis named, `serve` starts no worker, which would send the sample's notices.
    server = deployment.serve(**redis.environment)
    runtime, approver = {"token": expected["runtime"]}, {"token": expected["approver"]}

    session = server.get(f"/api/v1/sessions/{expected['session']['id']}", **runtime)
    assert_kept(expected["session"], ok(session))
    assert_kept(expected["approvals"], ok(server.get("/api/v1/approvals", **approver))["results"])
    opened = ok(server.post("/api/v1/sessions", {"agent": "support"}, **runtime), 201)
    assert {e["name"]: e["revision"] for e in opened["catalog"]["entries"]} == expected["pins"]
    [pending] = [each for each in expected["approvals"] if each["status"] == "pending"]
    decision = {"decision": "approve", "digest": pending["digest"]}
    approved = server.post(f"/api/v1/approvals/{pending['id']}/decision", decision, **approver)
    assert ok(approved)["revision"] == 1
