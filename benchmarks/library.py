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


def seconds(work: Callable[[], object], times: int = 1) -> float:
    taken = []
    for _ in range(times):
        started = time.perf_counter()
        work()
        taken.append(time.perf_counter() - started)
    return median(taken)


def bring(tenant: Any, first: int, last: int, words: int) -> None:
    from accounts.actors import Actor
    from actions.importing import import_skills

    for result in import_skills(actor=Actor.command(tenant), found=generate(first, last, words)):
        assert result.status == "created", result


def bare_import(count: int, words: int) -> float:
    """Time an import into another tenant, without what search and facts add to it."""
    from accounts.tenants import create_tenant

    tenant = create_tenant("bare")
    bring(tenant, count, count + 1, words)  # Loads the tokenizer.
    with ExitStack() as stack:
        for name in ("own_files", "store_texts", "store_facts", "Examination"):
            stack.enter_context(patch(f"skills.revisions.{name}"))
        stack.enter_context(patch("actions.importing.examine_draft", return_value=None))
        return seconds(partial(bring, tenant, 0, count, words))


def main(skills: int, words: int) -> int:
    from django.db import connection
    from django.test import Client

    from accounts.actors import Actor
    from accounts.members import add_member
    from accounts.models import Role
    from accounts.tenants import create_tenant
    from approvals.flags.facts import examine_due
    from skills.likeness import near_copies
    from skillsplatform.management.schema import prepare_database

    def show(page: str) -> None:
        assert browser.get(f"/t/bench/{page}").status_code == 200, page

    def report(name: str, figure: str, ratio: float = 0, limit: float = 0) -> None:
        print(f"  {name:32}{figure:>14}" + (f"{ratio:8.2f} (at most {limit})" if ratio else ""))
        missed.append(ratio > limit)

    prepare_database(upgrade=True)
    bare = bare_import(skills // 10, words)
    examine_due()
    tenant, browser, missed = create_tenant("bench"), Client(HTTP_HOST="localhost"), list[bool]()
    member = add_member(actor=Actor.command(tenant), email="v@bench.example", role=Role.VIEWER)
    browser.force_login(member.user)
    at_a_tenth: dict[str, float] = {}
    for first, last in [(0, skills // 10), (skills // 10, skills)]:
        print(f"{last:,} skills on {connection.vendor}")
        taken = seconds(partial(bring, tenant, first, last, words))
        report("import", f"{taken:.1f} s", 0 if first else taken / bare, 1.25)
        for name, each in {
            "indexing, a skill": seconds(examine_due) / (last - first),
            "likeness, a skill": seconds(partial(near_copies, tenant, {}), 3) / last,
        }.items():
            report(name, f"{each * 1000:.2f} ms", each / at_a_tenth.setdefault(name, each), 1.5)
        report("near copies", f"{len(near_copies(tenant, {}))} of {last // COPIED_EVERY}")
        if connection.vendor == "postgresql":
            connection.cursor().execute("VACUUM ANALYZE")  # As autovacuum would have.
        plain = seconds(partial(show, "skills"), 9)
        report("the plain list", f"{plain * 1000:.0f} ms")
        for phrase in PHRASES:
            taken = seconds(partial(show, f"skills?{urlencode({'q': phrase})}"), 9)
            report(f"search for {phrase}", f"{taken * 1000:.0f} ms", taken / plain, 2)
        for page in ("facts", "tidying"):
            report(page, f"{seconds(partial(show, page), 3) * 1000:.0f} ms")
    return int(any(missed))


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
        sys.exit(main(options.skills, options.words))
