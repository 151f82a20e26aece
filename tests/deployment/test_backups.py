"""The procedures of docs/production.md."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing

from tests.backends import fresh_database, program
from tests.deployment.conftest import BODY
from tests.servers import Deployment
from tests.world import ok


def all_rows(deployment):
    own_to_each = ("--exclude=auth", "--exclude=contenttypes", "--exclude=skillsplatform")
    rows = json.loads(deployment.run("dumpdata", "--skip-checks", *own_to_each).stdout)
    return {(row["model"], str(row["pk"])): row["fields"] for row in rows}


def test_a_backup_taken_while_serving_restores_with_its_sessions_and_key(embedded, shop, tmp_path):
    shop.copy_to(embedded)
    server = embedded.serve()
    session = ok(shop.open(server), 201)

    embedded.run("backup", tmp_path / "backup")

    assert "exists already" in embedded.run("backup", tmp_path / "backup", status=1).stderr
    assert "holds data already" in embedded.run("restore", tmp_path / "backup", status=1).stderr
    with Deployment(tmp_path / "new") as new:
        changed = (tmp_path / "backup").stat().st_mtime_ns
        new.run("restore", tmp_path / "backup")
        # Not even for a moment was a file put there, so it may be on a read-only disk.
        assert (tmp_path / "backup").stat().st_mtime_ns == changed
        restored = new.serve()
        assert BODY in shop.load(restored, session)
        assert shop.download(restored, session).content == shop.download(server, session).content
        assert (new.data / "secret_key").read_text() == (shop.data / "secret_key").read_text()


def test_a_damaged_archive_is_named_by_backup_and_the_rest_is_restored(
    embedded, deployment, shop, tmp_path
):
    shop.copy_to(embedded)
    archive = next(embedded.data.rglob("*.tar.zst"))
    whole, key = archive.read_bytes(), archive.relative_to(embedded.data)
    archive.write_bytes(whole[:20])

    said = embedded.run("backup", tmp_path / "backup", status=1).stderr
    assert "@1 cannot be unpacked" in said
    assert "Backed up" in said
    said = deployment.run("restore", tmp_path / "backup", status=1).stderr
    assert str(key.relative_to("packages")) in said
    assert all_rows(deployment) == all_rows(embedded)

    (deployment.data / key).write_bytes(whole)
    deployment.run("verify")


def test_a_damaged_database_is_named_by_backup(embedded, shop, tmp_path):
    shop.copy_to(embedded)
    database = embedded.data / "db.sqlite3"
    with closing(sqlite3.connect(database)) as connection:
        [[start]] = connection.execute(
            "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size "
            "WHERE name = 'accounts_auditevent'"
        )
    with database.open("r+b") as file:
        file.seek(start)
        file.write(bytes(512))

    said = embedded.run("backup", tmp_path / "backup", status=1).stderr

    assert "the database is damaged" in said
    assert list((tmp_path / "backup").rglob("*.tar.zst"))


def test_every_row_of_the_demo_moves_to_production_and_survives_a_dump(
    embedded, production, postgres, s3
):
    demo = embedded.demo()
    token = re.search(r"skp_\w+", demo.output)[0]
    demo.stop()
    embedded.environment["SKILLS_DATA_DIR"] = str(embedded.data / "demo")

    moved = production.run("restore", embedded.data / "demo")

    assert "SKILLS_SECRET_KEY differs" in moved.stderr
    rows = all_rows(production)
    assert rows == all_rows(embedded)
    assert {"skills.revision", "approvals.proposal"} <= {model for model, _ in rows}

    dump = production.folder / "skills.dump"
    subprocess.run(
        [program("pg_dump"), "--format=custom", "--file", dump, postgres.url], check=True
    )
    s3.client.create_bucket(Bucket="copy")
    for item in s3.client.list_objects_v2(Bucket=s3.bucket)["Contents"]:
        s3.client.copy({"Bucket": s3.bucket, "Key": item["Key"]}, "copy", item["Key"])
    with fresh_database(postgres.url) as url:
        subprocess.run([program("pg_restore"), "--no-owner", "--dbname", url, dump], check=True)
        production.environment |= {"DATABASE_URL": url, "SKILLS_S3_BUCKET": "copy"}

        production.run("verify")
        assert all_rows(production) == rows
        # This writes an audit event, whose id must follow the restored ones.
        production.run("tenant", "create", "another")
        ok(production.serve().post("/api/v1/sessions", {"agent": "support"}, token=token), 201)
