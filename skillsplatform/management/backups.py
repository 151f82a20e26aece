"""Copying an embedded deployment's data folder: to a backup, and into any empty deployment."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.db.utils import ConnectionHandler

from accounts.models import Tenant, User
from skills.models import Revision
from skills.package.errors import printable
from skills.search import restore_index
from skills.store import archive_key, package_store
from skills.verifying import examine, fault_in
from skillsplatform.management.base import with_progress

DATABASE, PACKAGES, SECRET_KEY = "db.sqlite3", "packages", "secret_key"
_SOURCE = "backup"
_BATCH = 500
# Each deployment makes these apps' rows for itself, and no other row refers to them.
_NOT_COPIED = {"auth", "contenttypes", "skillsplatform"}


def name_the_damaged(note: Callable[[str], None]) -> tuple[int, int]:
    """Note each damaged revision. Return how many were checked, and how many are damaged."""
    checked = damaged = 0
    for revision in _every_revision():
        checked += 1
        fault, paths = examine(revision)
        if fault:
            damaged += 1
            note(f"{revision.skill.tenant}: {fault}")
        elif paths:
            names = printable(", ".join(paths))
            note(f"{revision.skill.tenant}: {revision} is whole, but holds credentials: {names}.")
    return checked, damaged


def write_backup(target: Path) -> None:
    """Copy the data folder. Archives are only ever added, so they go last and no row lacks one."""
    if connection.vendor != "sqlite" or settings.SKILLS_S3_BUCKET:
        raise CommandError(
            "This backs up the embedded default. For PostgreSQL and S3, run pg_dump and then "
            "copy the bucket."
        )
    if target.exists() and not (target.is_dir() and not any(target.iterdir())):
        raise CommandError(f"{target} exists already. Choose a new folder.")
    data: Path = settings.SKILLS_DATA_DIR
    if target.resolve().is_relative_to(data):
        raise CommandError(f"Choose a folder outside {data}, which is what is being backed up.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=".backup-") as staging:
        copy = Path(staging, "data")
        copy.mkdir(mode=0o700)
        _snapshot(Path(connection.settings_dict["NAME"]), copy / DATABASE)
        if (data / PACKAGES).exists():
            unfinished = shutil.ignore_patterns("*.partial")
            shutil.copytree(data / PACKAGES, copy / PACKAGES, ignore=unfinished)
        if (data / SECRET_KEY).exists():
            shutil.copy(data / SECRET_KEY, copy)
        copy.replace(target)


def fault_in_database(folder: Path) -> str | None:
    """Return the damage in a backup's database, if any. Taking the snapshot never notices it."""
    try:
        with closing(sqlite3.connect(folder / DATABASE)) as copy:
            [found] = copy.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        return str(error)
    return None if found == "ok" else found.splitlines()[-1]


def restore(folder: Path) -> None:
    """Copy in all the rows of `folder` or none, and each archive that it has. It is only read."""
    if not (folder / DATABASE).is_file():
        raise CommandError(f"{folder} is not a backup or a data folder: it has no {DATABASE}.")
    with _opened(folder / DATABASE), transaction.atomic():
        if Tenant.objects.exists() or User.objects.exists():
            raise CommandError("This deployment holds data already. Restore into an empty one.")
        if _migrations(_SOURCE) != _migrations(connection.alias):
            raise CommandError(
                f"{folder} is from another version. If that is older, upgrade a copy of it with "
                "`SKILLS_DATA_DIR=COPY skillsplatform migrate`, and restore the copy."
            )
        _copy_rows()
        restore_index()
        for revision in _every_revision():
            _copy_archive(revision, folder)


def _every_revision() -> Iterator[Revision]:
    revisions = Revision.objects.select_related("skill__tenant").defer("body", "manifest")
    yield from with_progress(revisions.order_by("id").iterator(200), revisions.count())


def _snapshot(database: Path, copy: Path) -> None:
    try:
        with closing(sqlite3.connect(database)) as live, closing(sqlite3.connect(copy)) as still:
            live.backup(still)
            # With a write-ahead log, even reading needs a folder that can be written to.
            still.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        raise CommandError(f"{database} cannot be copied: {error}.") from error


@contextmanager
def _opened(database: Path) -> Iterator[None]:
    with TemporaryDirectory() as scratch:
        still = Path(scratch, DATABASE)
        _snapshot(database, still)
        source = {"ENGINE": "django.db.backends.sqlite3", "NAME": still}
        connections[_SOURCE] = ConnectionHandler({"default": {}, _SOURCE: source})[_SOURCE]
        with closing(connections[_SOURCE]):
            yield


def _migrations(alias: str) -> set[tuple[str, str]]:
    return set(MigrationRecorder(connections[alias]).applied_migrations())


def _copy_rows() -> None:
    """Foreign keys are checked at the commit, so the tables may come in any order."""
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label not in _NOT_COPIED and not model._meta.proxy
    ]
    for model in models:
        rows: Iterator[Model] = model._base_manager.using(_SOURCE).iterator(_BATCH)
        while batch := list(islice(rows, _BATCH)):
            _insert(model, batch)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _insert(model: type[Model], rows: list[Model]) -> None:
    if any(getattr(field, "auto_now", False) for field in model._meta.fields):
        for row in rows:  # Only a raw save keeps the times as they were.
            row.save_base(using=connection.alias, raw=True, force_insert=True)
    else:
        model._base_manager.using(connection.alias).bulk_create(rows)


def _copy_archive(revision: Revision, folder: Path) -> None:
    store, key = package_store(), archive_key(revision)
    archive = folder / PACKAGES / key
    if fault_in(revision) is None or not archive.exists():
        return
    try:
        store.put(key, archive.read_bytes(), is_orphan=lambda: True)
    except store.faults as error:
        raise CommandError(f"{revision} cannot be written to the package store: {error}") from error
