"""How much of a model's context skills may take."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

from accounts.errors import Refusal
from skills.package import DEFAULT_LOAD_TOKENS

LARGEST = {
    "catalog_entries": 1_000,
    "catalog_tokens": 1_000_000,
    "prefix_tokens": 10_000_000,
    "load_skills": 100,
    "load_tokens": 1_000_000,
}


@dataclass(frozen=True, slots=True)
class Budgets:
    catalog_entries: int = 20
    catalog_tokens: int = 1_500
    prefix_tokens: int = 15_000
    load_skills: int = 2
    load_tokens: int = DEFAULT_LOAD_TOKENS

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not 1 <= value <= LARGEST[name]:
                raise Refusal(
                    "invalid_request", f"The budget {name} must be from 1 to {LARGEST[name]:,}."
                )
        if self.catalog_tokens > self.prefix_tokens:
            raise Refusal(
                "invalid_request",
                "The catalog is part of the prefix, so catalog_tokens cannot exceed prefix_tokens.",
            )


# A coding agent lists and loads skills itself, within limits of its own, so these leave none out.
PRESETS = {"coding": Budgets(**LARGEST)}


def with_preset(preset: str | None, budgets: Mapping[str, int]) -> dict[str, int]:
    """The preset's budgets, but for those that are given."""
    if preset is None:
        return dict(budgets)
    if preset not in PRESETS:
        raise Refusal(
            "invalid_request", f"There is no such preset. Choose from {', '.join(PRESETS)}."
        )
    return asdict(PRESETS[preset]) | dict(budgets)
