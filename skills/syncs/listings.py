"""What Claude Code and Codex leave out when they list an agent's skills for their model.

The figures were measured with Claude Code 2.1.358 and Codex 0.177.3, at their default settings.
The tests hold the predictions to what those programs send.
"""

import math
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from skills.entries import MANUAL_ONLY, WHEN_TO_USE, is_manual_only, when_to_use_in
from skills.models import Revision

MEASURED_WITH = "Claude Code 2.1.358 and Codex 0.177.3"
"""It is part of a sync's digest, so that computers fetch the predictions again when it changes."""

CLAUDE_CHARACTERS = {"its default model": 30_000, "Haiku 4.5": 8_000}
"""The room for the whole list. It is a hundredth of the model's context."""
CLAUDE_OWN_CHARACTERS = 6_316
CLAUDE_LONGEST_DESCRIPTION = 1_536
CODEX_TOKENS = 5_440
CODEX_OWN_TOKENS = 50


@dataclass(frozen=True, slots=True)
class Cut:
    """What one host leaves out, and the skills that suffer it."""

    host: str
    effect: str
    skills: list[str]
    remedy: str


def predict_cuts(revisions: Sequence[Revision]) -> list[Cut]:
    """Return what hosts would cut on a computer that has these skills, and none of its own."""
    by_name = dict(sorted((each.skill.name, each) for each in revisions))
    return [*_claude_code_cuts(by_name), _codex_cut(list(by_name))] if by_name else []


def _claude_code_cuts(revisions: Mapping[str, Revision]) -> Iterator[Cut]:
    """Every name is listed. Then each description is, in turn, if there is still room for it."""
    costs = {
        name: len(": ") + _description_width(revision)
        for name, revision in revisions.items()
        if not is_manual_only({MANUAL_ONLY[0]: revision.manifest.get(MANUAL_ONLY[0])})
    }
    fixed = CLAUDE_OWN_CHARACTERS + sum(len(f"- {name}\n") for name in costs)
    needed = fixed + sum(costs.values())
    for model, budget in CLAUDE_CHARACTERS.items():
        if bare := _not_fitting(costs, budget - fixed):
            yield Cut(
                "claude-code",
                f"With {model}, Claude Code lists {len(bare):,} of {len(costs):,} skills by name "
                "alone, with no description.",
                bare,
                f"To make room, cut {needed - budget:,} characters: shorten descriptions, take "
                f"skills off the agent, or give some {MANUAL_ONLY[0]}: true. Or set "
                f"skillListingBudgetFraction to {math.ceil(needed / budget) / 100} in Claude "
                "Code's settings.json.",
            )


def _description_width(revision: Revision) -> int:
    """Claude Code reads one spelling of `when_to_use`, and counts a wide character as two."""
    when_to_use = when_to_use_in({WHEN_TO_USE[1]: revision.manifest.get(WHEN_TO_USE[1])})
    text = " - ".join(filter(None, [revision.description, when_to_use]))
    text = text[:CLAUDE_LONGEST_DESCRIPTION]
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)


def _codex_cut(names: Sequence[str]) -> Cut:
    """Codex gives each skill's name and path, and takes four bytes for a token."""
    costs = {name: math.ceil(len(f"- {name}: (file: r0/{name}/SKILL.md)\n") / 4) for name in names}
    effect = "Codex lists every skill with no description, so its name must say what it is for."
    if not (missing := _not_fitting(costs, CODEX_TOKENS - CODEX_OWN_TOKENS)):
        return Cut("codex", effect, [], "")
    needed = CODEX_OWN_TOKENS + sum(costs.values())
    return Cut(
        "codex",
        f"{effect} It leaves {len(missing):,} of {len(names):,} out altogether.",
        missing,
        "To make room, take skills off the agent. Or set skills.max_context_tokens to "
        f"{math.ceil(needed / 1000) * 1000} in Codex's config.toml.",
    )


def _not_fitting(costs: Mapping[str, int], room: int) -> list[str]:
    """Return the names that do not fit when their turn comes. A later, smaller one still may."""
    left = []
    for name, cost in costs.items():
        if cost <= room:
            room -= cost
        else:
            left.append(name)
    return left
