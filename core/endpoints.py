"""Which models the deployment asks, and what every caller of one needs to know.

Unlike the model client, this module is quick to import.
"""

import math
from dataclasses import dataclass, field
from typing import Any, TypedDict

from django.conf import settings

from core.credentials import MASK

NO_JUDGE = "No model is set to judge its assertions. Set SKILLS_REVIEW_MODEL or SKILLS_TRIAL_MODEL."


@dataclass(frozen=True, slots=True)
class Endpoint:
    model: str
    """As `provider:name`."""
    base_url: str
    key: str = field(repr=False)
    prefix: str
    """How the names of its settings start, for advice."""

    def without_key(self, text: str) -> str:
        # Local servers are given short stand-ins such as "none", which would mask ordinary words.
        return text.replace(self.key, MASK) if len(self.key) >= 8 else text


class Tool(TypedDict):
    name: str
    description: str
    input_schema: dict[str, Any]
    classification: dict[str, str]


def estimated_tokens(text: str) -> int:
    """Return the charge for text that arrives during an open or a load, where no tokenizer runs."""
    return math.ceil(len(text.encode()) / 3)


def configured(prefix: str) -> Endpoint:
    model, base_url, key = (
        getattr(settings, f"{prefix}_{name}") for name in ("MODEL", "BASE_URL", "API_KEY")
    )
    return Endpoint(model, base_url, key, prefix)


def reviewers_endpoint() -> Endpoint:
    return configured("SKILLS_REVIEW")


def runners_endpoint() -> Endpoint | None:
    return _first_with_a_model("SKILLS_TRIAL", "SKILLS_REVIEW")


def judges_endpoint() -> Endpoint | None:
    return _first_with_a_model("SKILLS_REVIEW", "SKILLS_TRIAL")


def _first_with_a_model(*prefixes: str) -> Endpoint | None:
    return next((endpoint for endpoint in map(configured, prefixes) if endpoint.model), None)


def without_thinking(reply: str) -> str:
    """Return a model's reply, less the reasoning that some servers leave in front of it."""
    return reply.rpartition("</think>")[2]


def unquoted(words: str) -> str:
    """Return a model's words without the quotation marks that it may have put around them."""
    return words[1:-1] if words.count('"') == 2 and words[0] == words[-1] == '"' else words
