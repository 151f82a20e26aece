"""Which model is asked, and where. It is light to import, unlike the vendors' clients."""

from dataclasses import dataclass, field

from django.conf import settings


@dataclass(frozen=True, slots=True)
class Endpoint:
    model: str
    """As `provider:name`."""
    base_url: str
    key: str = field(repr=False)
    prefix: str
    """How the names of its settings start, for advice."""


def configured(prefix: str) -> Endpoint:
    model, base_url, key = (
        getattr(settings, f"{prefix}_{name}") for name in ("MODEL", "BASE_URL", "API_KEY")
    )
    return Endpoint(model, base_url, key, prefix)


def reviewers_endpoint() -> Endpoint:
    return configured("SKILLS_REVIEW")
