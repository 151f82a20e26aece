"""How often each content flag fires on skills that people wrote.

    python -m benchmarks.flags FOLDER [--show KIND...]

FOLDER holds one folder for each collection. Each skill is scanned as if an agent proposed all of
it, and is compared with the others of its collection.
"""

# ruff: noqa: E402
import argparse
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skillsplatform.settings")
django.setup()

from approvals.diffs import diff_files
from approvals.flags.checks import content_flags
from approvals.flags.gathering import likeness
from approvals.flags.scanning import (
    Flag,
    Kind,
)
from skills.package import Package, find_skills

KINDS = [
    Kind.HOST,
    Kind.HIDDEN,
    Kind.COMMENT,
    Kind.MARKUP,
    Kind.CREDENTIAL,
    Kind.UNCHECKED,
    Kind.SCRIPT,
    Kind.ADDRESS,
    Kind.SIMILAR,
]


def flags_for(package: Package, collection: Sequence[Package]) -> Iterator[Flag]:
    yield from content_flags(diff_files([], package.files))
    for other in collection:
        alike = likeness(package.name, package.description, other.name, other.description)
        if alike and other.name != package.name:
            yield Flag(Kind.SIMILAR, other.name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--show", choices=Kind.values, nargs="*", default=[], help="print each flag of these kinds"
    )
    options = parser.parse_args()
    skills, anywhere, in_skill_md = 0, Counter[Kind](), Counter[Kind]()
    for folder in sorted(path for path in options.folder.iterdir() if path.is_dir()):
        collection = [found.package for found in find_skills(folder) if found.package]
        skills += len(collection)
        for package in collection:
            flags = list(flags_for(package, collection))
            anywhere.update({flag.kind for flag in flags})
            in_skill_md.update({flag.kind for flag in flags if flag.path in {"SKILL.md", ""}})
            for flag in flags:
                if flag.kind in options.show:
                    print(f"{package.name}/{flag.path}:{flag.line}: {flag.note} {flag.excerpt!r}")
    print(f"{f'Of {skills} skills':20} {'any file':>9} {'SKILL.md':>9}")
    for kind in KINDS:
        print(f"{kind.label:20} {anywhere[kind]:9} {in_skill_md[kind]:9}")


if __name__ == "__main__":
    main()
