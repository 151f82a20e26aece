"""Time an import of 1,000 skills by the real command, and a second one that changes nothing.

    .venv/bin/python benchmarks/imports.py

It uses a throw-away embedded deployment. The skills are generated, with the sizes of public ones.
"""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SKILLS = 1000
MEDIAN_WORDS = 1100
VOCABULARY = [
    word
    for path in sorted(ROOT.glob("skillsplatform/demo/examples/*/SKILL.md"))
    for word in path.read_text(encoding="utf-8").split()
    if word != "---"
]


def write_skills(folder: Path) -> None:
    chance = random.Random(1)

    def prose() -> str:
        length = int(MEDIAN_WORDS * chance.lognormvariate(0, 0.8))
        return "\n".join(" ".join(chance.choices(VOCABULARY, k=12)) for _ in range(length // 12))

    for number in range(SKILLS):
        skill = folder / f"skill-{number}"
        (skill / "references").mkdir(parents=True)
        front_matter = f"---\nname: {skill.name}\ndescription: Procedure {number}.\n---\n"
        (skill / "SKILL.md").write_text(f"{front_matter}# Steps\n{prose()}", encoding="utf-8")
        for reference in range(chance.choice([0, 0, 1, 2, 7])):
            (skill / f"references/{reference}.md").write_text(prose(), encoding="utf-8")


def run(data: Path, *arguments: str) -> str:
    environment = {"PATH": os.environ["PATH"], "SKILLS_DATA_DIR": str(data)}
    command = [sys.executable, str(ROOT / "manage.py"), *arguments]
    return subprocess.check_output(command, env=environment, text=True)


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        skills, data = Path(scratch, "skills"), Path(scratch, "data")
        write_skills(skills)
        sizes = [path.stat().st_size for path in skills.rglob("*.md")]
        print(f"{SKILLS:,} skills, {len(sizes):,} files, {sum(sizes) / 1e6:.1f} MB")
        run(data, "tenant", "create", "bench")
        for status in ("created", "unchanged"):
            started, spent = time.perf_counter(), processor_seconds()
            report = json.loads(
                run(data, "skill", "import", "--tenant=bench", "--json", str(skills))
            )
            seconds, spent = time.perf_counter() - started, processor_seconds() - spent
            assert [row["status"] for row in report] == [status] * SKILLS
            print(f"{status:<10}{seconds:6.1f} s, of which {spent:.1f} s on a processor")


if __name__ == "__main__":
    main()
