"""How much of a model's context skills may take."""

from dataclasses import asdict, dataclass

from accounts.errors import Refusal
from skills.package import DEFAULT_LOAD_TOKENS

LARGEST = {
    "catalog_entries": 500,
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
