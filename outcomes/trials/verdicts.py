"""From the tests that each side met to a verdict. The interval is the rollout gate's."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from django.db import models

from approvals.rollout import verdict as gate

MAX_MISSING_SHARE = 0.2
"""A trial with more of its cases missing than this shows nothing."""


class Outcome(models.TextChoices):
    """In the order that they are shown."""

    LOSS = "loss"
    WIN = "win"
    MISSING = "missing"
    TIE = "tie"

    @classmethod
    def of(cls, samples: Sequence[tuple[int, int]]) -> "Outcome":
        """Return a case's outcome, from the tests that each side met in each sample."""
        if not samples:
            return cls.MISSING
        gain = sum(candidate - baseline for baseline, candidate in samples)
        return cls.WIN if gain > 0 else cls.LOSS if gain < 0 else cls.TIE


class Verdict(models.TextChoices):
    BETTER = "better"
    UNCLEAR = "unclear"
    WORSE = "worse"


@dataclass(frozen=True, slots=True)
class Tally:
    wins: int
    losses: int
    ties: int
    missing: int

    @classmethod
    def of(cls, outcomes: Iterable[Outcome], cases: int) -> Self:
        counts = Counter(outcomes)
        wins, losses, ties = counts[Outcome.WIN], counts[Outcome.LOSS], counts[Outcome.TIE]
        return cls(wins, losses, ties, cases - wins - losses - ties)

    def __str__(self) -> str:
        return (
            f"{gate.many(self.wins, 'win', 'wins')}, {gate.many(self.losses, 'loss', 'losses')}, "
            f"{gate.many(self.ties, 'tie', 'ties')}, {self.missing:,} missing"
        )

    @property
    def cases(self) -> int:
        return self.wins + self.losses + self.ties + self.missing

    @property
    def is_sound(self) -> bool:
        """At most a fifth of the cases are missing."""
        return self.missing <= MAX_MISSING_SHARE * self.cases

    @property
    def more_wins_needed(self) -> int:
        return gate.wins_needed(self.losses) - self.wins

    @property
    def more_losses_needed(self) -> int:
        return gate.wins_needed(self.wins) - self.losses

    @property
    def shows_no_difference(self) -> bool:
        """Neither side leads, though there were cases enough for a verdict."""
        return self.wins == self.losses and self.cases - self.missing >= gate.wins_needed(0)

    @property
    def verdict(self) -> Verdict:
        if not (self.is_sound and self.cases):
            return Verdict.UNCLEAR
        paired = gate.Verdict(self.cases - self.missing, self.wins, self.losses)
        if paired.lower_bound > 0:
            return Verdict.BETTER
        return Verdict.WORSE if paired.upper_bound < 0 else Verdict.UNCLEAR
