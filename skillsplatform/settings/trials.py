"""The built-in runner's model, and the bounds of trials."""

from .background import SKILLS_REVIEW_API_KEY, SKILLS_REVIEW_BASE_URL, SKILLS_REVIEW_MODEL
from .endpoints import check_endpoint
from .environment import text, whole_number

SKILLS_TRIAL_SECONDS = whole_number("SKILLS_TRIAL_SECONDS", 300, least=1, most=3600)
SKILLS_TRIAL_TOKENS = whole_number("SKILLS_TRIAL_TOKENS", 2_000_000, least=1)
SKILLS_TRIAL_DAILY_TOKENS = whole_number("SKILLS_TRIAL_DAILY_TOKENS", 2_000_000, least=1)


def _endpoint() -> tuple[str, str, str]:
    """All empty if the runner is simply the reviewer's model."""
    model, base_url, key = (text(f"SKILLS_TRIAL_{end}") for end in ("MODEL", "BASE_URL", "API_KEY"))
    if not (model or base_url or key):
        return "", "", ""
    model = model or SKILLS_REVIEW_MODEL
    # The reviewer's key goes to no server but the reviewer's.
    if not base_url and model.partition(":")[0] == SKILLS_REVIEW_MODEL.partition(":")[0]:
        base_url, key = SKILLS_REVIEW_BASE_URL, key or SKILLS_REVIEW_API_KEY
    check_endpoint("SKILLS_TRIAL", model, base_url, key, needed_by="The built-in runner")
    return model, base_url, key


SKILLS_TRIAL_MODEL, SKILLS_TRIAL_BASE_URL, SKILLS_TRIAL_API_KEY = _endpoint()
