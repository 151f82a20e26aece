"""How long the largest diffs take to compare, to render and to flag.

    python -m benchmarks.diffs

Exits 1 if one takes longer than the target to compare and render.
"""

# ruff: noqa: E402
import os
import random
import time

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skillsplatform.settings")
django.setup()

from django.template import Context, Template

from approvals.diffs import (
    diff_files,
    unified,
)
from approvals.flags.checks import content_flags
from approvals.proposals.building import MAX_DIFF_BYTES
from skills.package import PackageFile

TARGET_SECONDS = 2.0
PAGE = Template("{% load console %}{% file_diffs diffs %}")


def cases() -> dict[str, tuple[str, str]]:
    """Old and new text, sized so that each diff is close to the limit."""
    pick = random.Random(0).choices
    room = MAX_DIFF_BYTES - 1024

    def shuffled(parts: list[str], count: int) -> tuple[str, str]:
        return "".join(pick(parts, k=count)), "".join(pick(parts, k=count))

    prose = "".join(f"{n:04}. Check the order, then refund it.\n" for n in range(room // 82))
    return {
        "ordinary prose, each line edited": (prose, prose.replace("order", "parcel")),
        "blank lines, added": ("", "\n" * (room // 2)),
        "one line repeated, replaced": ("a\n" * (room // 6), "b\n" * (room // 6)),
        "every other line changed": ("a\nb\n" * (room // 12), "a\nc\n" * (room // 12)),
        "two lines, shuffled": shuffled(["a\n", "b\n"], room // 6),
        "one long line, shuffled": shuffled(["a ", "b "], room // 4),
        "hidden characters": ("", "a\u200b" * (room // 4) + "\n"),
        "near misses of a credential": ("", "eyJ" * (room // 3)),
        "added to 250,000 lines": ("a\n" * 250_000, "a\n" * 250_000 + "b\n" * (room // 3)),
    }


def main() -> int:
    slowest = 0.0
    ordinary = None
    print(f"{'':34} {'diff KiB':>8} {'render s':>9} {'x prose':>8} {'flags s':>8}")
    for name, texts in cases().items():
        before, after = ([PackageFile("notes.md", text.encode())] for text in texts)
        started = time.perf_counter()
        diffs = diff_files(before, after)
        PAGE.render(Context({"diffs": diffs}))
        rendered = time.perf_counter()
        content_flags(diffs)
        flagging, seconds = time.perf_counter() - rendered, rendered - started
        ordinary, slowest = ordinary or seconds, max(slowest, seconds)
        size = len(unified(diffs).encode()) / 1024
        print(f"{name:34} {size:8.0f} {seconds:9.2f} {seconds / ordinary:8.1f} {flagging:8.2f}")
    return int(slowest > TARGET_SECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
