"""The procedures of docs/tasks/run-the-server.md."""

import json
import sqlite3
import subprocess
from contextlib import closing

from tests.backends import fresh_database, program
from tests.deployment.conftest import BODY
from tests.servers import Deployment
from tests.stored.releases import newest
from tests.world import ok


def inside(deployment, *steps):
    code = ["from tests.deployment.restoring import *", *steps]
    return deployment.run("shell", "--no-imports", "-c", "\n".join(code))


def rows_in(result):
    [rows] = (line for line in result.stdout.splitlines() if line.startswith("{"))
    return json.loads(rows)


def test_a_backup_taken_while_serving_restores_with_its_sessions_and_key(
    embedded, shop, redis, tmp_path
):
    shop.copy_to(embedded)
    # With Redis named, `serve` starts no background worker.
    server = embedded.serve(**redis.environment)
    session = ok(shop.open(server), 201)

    embedded.run("backup", tmp_path / "backup")

    assert "exists already" in embedded.run("backup", tmp_path / "backup", status=1).stderr
    assert "holds data already" in embedded.run("restore", tmp_path / "backup", status=1).stderr
    with Deployment(tmp_path / "new") as new:
        changed = (tmp_path / "backup").stat().st_mtime_ns
        new.run("restore", tmp_path / "backup")
        # Not even for a moment was a file put there, so it may be on a read-only disk.
        assert (tmp_path / "backup").stat().st_mtime_ns == changed
        restored = new.serve(**redis.environment)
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

    (deployment.data / key).write_bytes(whole)
    restored = inside(deployment, "call_command('verify')", "print_rows()")
    assert rows_in(restored) == rows_in(inside(embedded, "print_rows()"))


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


def test_every_kind_of_row_is_restored_on_both_databases_and_survives_a_dump(
    embedded, production, postgres, s3, tmp_path
):
    release, backup = newest(), str(tmp_path / "backup")
    release.lay_packages(embedded.data)
    release.lay_sqlite(embedded.data / "db.sqlite3")
    steps = ["index_the_texts()", f"call_command('backup', {backup!r})", "print_rows()"]
    rows = rows_in(inside(embedded, "call_command('migrate', verbosity=0)", *steps))
    restore = f"call_command('restore', {backup!r})"
    use = "use({manager!r}, {runtime!r})".format(**release.expected)

    with Deployment(tmp_path / "new") as new:
        assert rows_in(inside(new, restore, "print_rows()", use)) == rows
    moved = inside(production, restore, "print_rows()")

    assert "SKILLS_SECRET_KEY differs" in moved.stderr
    assert rows_in(moved) == rows
    new_kinds = {"skills.draft", "skills.text", "improvements.candidate", "accounts.team"}
    assert new_kinds <= {key.split()[0] for key in rows}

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

        assert rows_in(inside(production, "call_command('verify')", "print_rows()", use)) == rows
