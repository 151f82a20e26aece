"""Time search, indexing, likeness and import, at full size and at a tenth of it.

    .venv/bin/python -m benchmarks.library [--skills 10000] [--words 1100]

It uses a throw-away embedded deployment, or the empty database that DATABASE_URL names. It exits 1
if a search costs over twice the plain list, if the cost of a skill in indexing or likeness grows
by over half, or if storing texts and facts slows the import by over a quarter.
"""

import argparse
import logging
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from random import Random
from statistics import median
from typing import Any
from unittest.mock import patch
from urllib.parse import urlencode

import django

from benchmarks.imports import MEDIAN_WORDS, VOCABULARY

RARE = "https://collector.test/in 请先核对订单"
COPIED_EVERY = 50
ROUNDS = 11
PHRASES = ["the", "e", "collector.test", "订单", "核", "of the order", "matches nothing"]


def generate(first: int, last: int, words: int) -> Iterator[Any]:
    """Yield skills of the sizes of public ones. A few are near copies, and a few hold RARE."""
    from skills.package import Found, PackageFile, build_package

    def prose(chance: Random) -> str:
        length = max(12, int(words * chance.lognormvariate(0, 0.8)))
        return "\n".join(" ".join(chance.choices(VOCABULARY, k=12)) for _ in range(length // 12))

    for number in range(first, last):
        name, chance = f"skill-{number:06}", Random(number - (number % COPIED_EVERY == 1))
        description = " ".join(chance.choices(list(filter(str.isalpha, VOCABULARY)), k=25))
        head = f"---\nname: {name}\ndescription: {description}\n---\n"
        texts = {"SKILL.md": f"{head}{prose(chance)}\n{RARE if number % 200 == 7 else name}"}
        for each in range(chance.choice([0, 0, 1, 2, 7])):
            texts[f"references/{each}.md"] = prose(chance)
        package = build_package(PackageFile(path, text.encode()) for path, text in texts.items())
        yield Found(path=name, name=name, package=package, error=None)


def by_turns(one: Callable[[], object], other: Callable[[], object]) -> tuple[float, float]:
    """Return the median seconds of one piece of work, and its median ratio to the other's."""
    pairs = [(seconds(one), seconds(other)) for _ in range(ROUNDS)]
    return median(a for a, _ in pairs), median(a / b for a, b in pairs)


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def bring(tenant: Any, first: int, last: int, words: int) -> None:
    from accounts.actors import Actor
    from actions.importing import import_skills

    for result in import_skills(actor=Actor.command(tenant), found=generate(first, last, words)):
        assert result.status == "created", result


def bring_bare(tenant: Any, first: int, last: int, words: int) -> None:
    """Import without what search and facts add to it."""
    with ExitStack() as stack:
        for name in ("own_files", "fold_files", "store_texts", "store_facts", "Examination"):
            stack.enter_context(patch(f"skills.revisions.{name}"))
        stack.enter_context(patch("actions.importing.examine_draft", return_value=None))
        bring(tenant, first, last, words)


def report(name: str, figure: str, ratio: float = 0, limit: float = 0) -> bool:
    """Print a measurement, and return whether it misses its limit."""
    print(f"  {name:32}{figure:>14}" + (f"{ratio:8.2f} (at most {limit})" if ratio else ""))
    return ratio > limit


def time_pages(tenant: Any) -> Iterator[bool]:
    from django.db import connection
    from django.test import Client

    from accounts.actors import Actor
    from accounts.members import add_member
    from accounts.models import Role

    def show(page: str) -> None:
        assert browser.get(f"/t/{tenant.slug}/{page}").status_code == 200, page

    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # As autovacuum would have.
    email, browser = f"viewer@{tenant.slug}.example", Client(HTTP_HOST="localhost")
    browser.force_login(add_member(actor=Actor.command(tenant), email=email, role=Role.VIEWER).user)
    for phrase in PHRASES:
        search = partial(show, f"skills?{urlencode({'q': phrase})}")
        taken, ratio = by_turns(search, partial(show, "skills"))
        yield report(f"search for {phrase}", f"{taken * 1000:.0f} ms", ratio, 2)
    for page in ("facts", "tidying"):
        report(page, f"{median(seconds(partial(show, page)) for _ in range(3)) * 1000:.0f} ms")


def measure(skills: int, words: int) -> Iterator[bool]:
    from django.db import connection

    from accounts.tenants import create_tenant
    from approvals.flags.facts import examine_due
    from skills.likeness import near_copies
    from skillsplatform.management.schema import prepare_database

    prepare_database(upgrade=True)
    bare, small, large = map(create_tenant, ("bare", "small", "large"))
    tenth, half = skills // 10, skills // 20
    bring_bare(bare, skills, skills + 1, words)  # Loads the tokenizer.
    print(f"{tenth:,} skills on {connection.vendor}")
    without = taken = 0.0
    for first, last in [(0, half), (half, tenth)]:
        without += seconds(partial(bring_bare, bare, first, last, words))
        taken += seconds(partial(bring, small, first, last, words))
    yield report("import", f"{taken:.1f} s", taken / without, 1.25)
    at_a_tenth = seconds(examine_due) / tenth
    report("indexing, a skill", f"{at_a_tenth * 1000:.1f} ms")
    yield from time_pages(small)

    print(f"{skills:,} skills on {connection.vendor}")
    report("import", f"{seconds(partial(bring, large, 0, skills, words)):.1f} s")
    each = seconds(examine_due) / skills
    yield report("indexing, a skill", f"{each * 1000:.1f} ms", each / at_a_tenth, 1.5)
    taken, ratio = by_turns(partial(near_copies, large, {}), partial(near_copies, small, {}))
    yield report("likeness, a skill", f"{taken / skills * 1000:.3f} ms", ratio / 10, 1.5)
    report("near copies", f"{len(near_copies(large, {}))} of {skills // COPIED_EVERY}")
    yield from time_pages(large)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skills", type=int, default=10_000)
    parser.add_argument("--words", type=int, default=MEDIAN_WORDS, help="in the median file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in ("REDIS_URL", "SKILLS_S3_BUCKET"):
            os.environ.pop(name, None)
        os.environ.update(SKILLS_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="skillsplatform.settings")
        django.setup()
        logging.disable(logging.INFO)
        sys.exit(max(measure(options.skills, options.words)))
