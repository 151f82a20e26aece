"""Simulate canaries whose scores come late and are corrected, and see when the real rule halts.

python -m benchmarks.canary_halts [--trials 500]
"""

import argparse
import os
import statistics
from collections import defaultdict
from dataclasses import dataclass
from random import Random

LOOK_EVERY = 5
LATEST_SCORE = 300
"""In sessions. A score, and then its correction, each come up to this much later."""
FIRST_WRONG = 0.1


@dataclass(frozen=True)
class Scenario:
    baseline: float
    candidate: float
    percent: int
    sessions: int = 5000


def sessions_until_halted(chance: Random, scenario: Scenario) -> tuple[int, int] | None:
    """All sessions, and the candidate's. Every run completes, so only its score tells."""
    from outcomes.canaries import Comparison, Side, Verdict

    keys, totals = [0, 0], [0, 0]
    changes: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for session in range(1, scenario.sessions + 1):
        side = int(chance.random() * 100 < scenario.percent)
        keys[side] += 1
        totals[side] += 1
        truth = int(chance.random() < (scenario.candidate if side else scenario.baseline))
        first = 1 - truth if chance.random() < FIRST_WRONG else truth
        scored = session + chance.randrange(LATEST_SCORE)
        changes[scored].append((side, first - 1))
        if first != truth:
            changes[scored + chance.randrange(LATEST_SCORE)].append((side, truth - first))
        for changed, by in changes.pop(session, ()):
            totals[changed] += by
        if session % LOOK_EVERY == 0:
            sides = (Side(keys=n, total=total) for n, total in zip(keys, totals, strict=True))
            if Comparison(*sides).verdict == Verdict.WORSE:
                return session, keys[1]
    return None


def halts(scenario: Scenario, trials: int, seed: int = 1) -> list[tuple[int, int]]:
    chance = Random(seed)
    return [at for _ in range(trials) if (at := sessions_until_halted(chance, scenario))]


def main(trials: int) -> None:
    for share in (0.5, 0.8, 0.95):
        for percent in (10, 50):
            halted = len(halts(Scenario(share, share, percent), trials))
            print(f"Equal at {share:.0%}, a {percent}% canary: {halted / trials:.1%} halted")
    for percent in (10, 50):
        found = halts(Scenario(0.8, 0.6, percent), trials)
        print(f"80% falls to 60%, a {percent}% canary: {len(found) / trials:.1%} halted")
        for whose, counts in zip(("all", "the candidate's"), zip(*found, strict=True), strict=True):
            median, slow = statistics.median(counts), statistics.quantiles(counts, n=10)[-1]
            print(f"  of {whose} sessions, after a median of {median:.0f}; 90% by {slow:.0f}")


if __name__ == "__main__":
    import django

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skillsplatform.settings")
    django.setup()
    main(parser.parse_args().trials)
