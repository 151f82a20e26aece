"""Choosing tests that between them make every kind of SQL statement that the product makes.

With TEST_STATEMENTS set to a folder, a run on SQLite records there what each test asks of the
database, and a run on PostgreSQL gives the chosen tests the marker `database`.
"""

import json
import os
import re
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from unittest.mock import patch
from zlib import crc32

import pytest
from django.db.backends.utils import CursorWrapper
from django.db.models import QuerySet

from tests.backends import on_postgresql
from tests.migrated import ROOT

FOLDER = os.environ.get("TEST_STATEMENTS")
# Lists of values and of rows, limits, and the names of savepoints.
_INCIDENTAL = re.compile(r"\(%s(, %s)*\)(, \(%s(, %s)*\))*|\d+")
# SQLite gets a list of foreign keys as `id = %s OR id = %s`.
_REPEATED = re.compile(r"([\w.\"]+ = %s)(?: OR \1)+")
_OURS, _LIBRARIES = f"{ROOT}/", f"{ROOT}/.venv/"
# The demo runs on SQLite alone.
_NOT_THE_PRODUCT = (f"{ROOT}/tests/", f"{ROOT}/skillsplatform/demo/")
# Tests with these fixtures start other programs, so they are not chosen for repeating.
_COSTLY = {"browser", "embedded", "host", "redis", "s3"}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    if not FOLDER or on_postgresql() or _COSTLY & set(item.fixturenames):
        return (yield)
    made, execute, lock = [], CursorWrapper.execute, QuerySet.select_for_update

    def recording(cursor, sql, params=None):
        made.append(sql if is_the_products(sys._getframe(1)) else "")
        return execute(cursor, sql, params)

    def locking(rows, *arguments, **options):
        """SQLite's statements say nothing of locks, so each of these is a kind of its own."""
        made.append(f"{rows.model} {options} {[*rows.query.alias_map]}")
        return lock(rows, *arguments, **options)

    with (
        patch.object(CursorWrapper, "execute", recording),
        patch.object(QuerySet, "select_for_update", locking),
    ):
        result = yield
    with Path(FOLDER, f"{os.getpid()}.jsonl").open("a") as file:
        print(json.dumps([len(made), item.nodeid, sorted(set(map(_kind, made)))]), file=file)
    return result


def covering_tests():
    """Of all the recorded tests, drop the costliest for as long as no kind of statement is lost."""
    files = Path(FOLDER).iterdir() if FOLDER and on_postgresql() else []
    tests = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    makers = Counter(kind for _, _, kinds in tests for kind in kinds)
    kept = set()
    for _, name, kinds in sorted(tests, reverse=True):
        if any(makers[kind] == 1 for kind in kinds):
            kept.add(name)
        else:
            makers.subtract(kinds)
    return kept


def is_the_products(frame):
    """Whether the nearest caller in this project is the product, and not a test's own query."""
    while frame:
        file = frame.f_code.co_filename
        if file.startswith(_OURS) and not file.startswith(_LIBRARIES):
            return not file.startswith(_NOT_THE_PRODUCT)
        frame = frame.f_back
    return True


@cache
def _kind(sql):
    return crc32(_INCIDENTAL.sub("", _REPEATED.sub(r"\1", sql)).encode())
