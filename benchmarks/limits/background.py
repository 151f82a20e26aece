"""The background worker, with the heaviest jobs of each kind at once."""

import random
import time

from django.db import connection

from approvals.uploads.models import Upload
from benchmarks.limits.large_trials import imported
from benchmarks.limits.probe import BACKGROUND, WEB, Form, Probe
from benchmarks.limits.shapes import MIB, filled, noise, skill, tarred, together, zstd
from learning.improvements.models import Improvement
from learning.reviews.models import Review
from outcomes.trials.models import Trial
from skills.models import Examination
from tests.approvals.reviews.reviewer import report

AT_ONCE, CASES, UPLOADED = 4, 60, 21


def _is_busy() -> bool:
    unfinished = (
        Upload.objects.exclude(work=""),
        Improvement.objects.filter(finished_at=None),
        Review.objects.filter(finished_at=None),
        Trial.objects.filter(status=Trial.Status.RUNNING, runner="builtin"),
        Examination.objects.filter(sketch=None),
    )
    return any(rows.exists() for rows in unfinished)


def _wait() -> None:
    while _is_busy():
        time.sleep(1)
    connection.close()


def _archive() -> tuple[str, bytes]:
    """Random Chinese gives the search index the most runs of three characters."""
    characters = [chr(code) for code in range(0x4E00, 0x9FFF)]
    chinese = "".join(random.Random(0).choices(characters, k=8 * MIB // 3))
    contents = [filled(15 * MIB, "a\x01 b\n"), chinese, *[bytes(8 * MIB)] * (UPLOADED - 2)]
    skills = [skill(f"read{n}", files={"a.md": each}) for n, each in enumerate(contents)]
    return zstd(tarred(together(*skills)))


def background(probe: Probe) -> None:
    files = {"a.bin": noise(15 * MIB)}
    names = imported(probe, [skill(f"busy{n}", files=files) for n in range(AT_ONCE)], "busy")
    checks = [{"contains": filled(500, "yes")}] * 50
    for name in names:
        cases = [{"prompt": f"{name} {n}", "checks": checks} for n in range(CASES)]
        assert probe.send(f"PUT /skills/{name}/cases", {"evals": cases}).status_code == 200

    probe.watch(BACKGROUND)
    assert probe.send("POST import", Form(file=_archive())).status_code == 302
    trial = probe.send(f"POST /skills/{names[0]}/trials", {"agent": "busy"}).json()["id"]
    for name in names:
        choices = {"agent": "busy", "answers": 2 * CASES, "token_cap": 2_000_000}
        assert probe.send(f"POST /skills/{name}/improvements", choices).status_code == 202
        session = probe.world.runtime.open(agent="busy")
        session.load(name)
        assert report(session).json()["review"] == "queued"
    probe.beside("Worker: an upload, trials, searches and reviews", [_wait])
    assert Trial.objects.get(pk=trial).ties == CASES
    finished = Improvement.objects.filter(name__in=names, status=Improvement.Status.FINISHED)
    assert finished.count() == AT_ONCE

    upload = Upload.objects.latest("id")
    assert probe.send(f"POST import/{upload.id}", Form(go="")).status_code == 302
    probe.beside("Worker: writing and indexing that upload", [_wait])
    assert probe.world.tenant.skills.filter(name__regex=r"^read\d+$").count() == UPLOADED
    probe.watch(WEB)


GROUPS = {"background": background}
