"""Authoring, reviews, trials and the workers that run them."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from .data import REDIS_URL
from .environment import switch, text, whole_number

SKILLS_AUTHORING = switch("SKILLS_AUTHORING")
SKILLS_MAX_PENDING = whole_number("SKILLS_MAX_PENDING", 200, least=1)
SKILLS_MAX_WAITING_REVIEWS = whole_number("SKILLS_MAX_WAITING_REVIEWS", 1000, least=1)
SKILLS_PROPOSAL_DAYS = whole_number("SKILLS_PROPOSAL_DAYS", 7, least=1, most=365)

SKILLS_BACKGROUND_REVIEW = switch("SKILLS_BACKGROUND_REVIEW")
SKILLS_REVIEW_MODEL = text("SKILLS_REVIEW_MODEL")
SKILLS_REVIEW_BASE_URL = text("SKILLS_REVIEW_BASE_URL")
SKILLS_REVIEW_API_KEY = text("SKILLS_REVIEW_API_KEY")

SKILLS_REPLY_TOKENS = whole_number("SKILLS_REPLY_TOKENS", 8192, least=1, most=200_000)
SKILLS_REVIEW_SECONDS = whole_number("SKILLS_REVIEW_SECONDS", 300, least=1, most=3600)
SKILLS_REVIEW_REQUESTS = whole_number("SKILLS_REVIEW_REQUESTS", 8, least=1, most=100)
SKILLS_REVIEW_TOKENS = whole_number("SKILLS_REVIEW_TOKENS", 100_000, least=1)
SKILLS_REVIEW_PROPOSALS = whole_number("SKILLS_REVIEW_PROPOSALS", 2, least=1, most=20)
SKILLS_REVIEW_DAILY_TOKENS = whole_number("SKILLS_REVIEW_DAILY_TOKENS", 2_000_000, least=1)
SKILLS_ERASE_AFTER_DAYS = whole_number("SKILLS_ERASE_AFTER_DAYS", 0, most=36_500)

# A failover shows as an error of the channel: "You can't write against a read only replica".
CELERY_BROKER_CHANNEL_ERROR_RETRY = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_DEFAULT_QUEUE = "skillsplatform"
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
# A busy worker leaves messages for the others. Alone, it has no reason to.
CELERY_WORKER_PREFETCH_MULTIPLIER = 1 if REDIS_URL else 0

SKILLS_TRIAL_JOBS = whole_number("SKILLS_TRIAL_JOBS", 4, least=1, most=64)
SKILLS_TRIAL_SECONDS = whole_number("SKILLS_TRIAL_SECONDS", 300, least=1, most=3600)
SKILLS_TRIAL_TOKENS = whole_number("SKILLS_TRIAL_TOKENS", 2_000_000, least=1)
SKILLS_TRIAL_DAILY_TOKENS = whole_number("SKILLS_TRIAL_DAILY_TOKENS", 2_000_000, least=1)


def check_endpoint(prefix: str, model: str, base_url: str, key: str, *, needed_by: str) -> None:
    provider, _, name = model.partition(":")
    if provider not in {"anthropic", "openai"} or not name:
        raise ImproperlyConfigured(
            f"{needed_by} needs a model. Set {prefix}_MODEL to anthropic:NAME or openai:NAME. "
            f"For any other chat-completions server, use openai:NAME and set {prefix}_BASE_URL."
        )
    if base_url and not _is_web_address(base_url):
        raise ImproperlyConfigured(
            f"{prefix}_BASE_URL must be an address such as http://127.0.0.1:11434/v1."
        )
    if not (key or base_url):
        raise ImproperlyConfigured(
            f"Set {prefix}_API_KEY to your {provider} key, or {prefix}_BASE_URL to a server that "
            "needs none."
        )
    if not (key.isascii() and key.isprintable()):
        raise ImproperlyConfigured(
            f"{prefix}_API_KEY holds a character that no key has. Copy it again."
        )


def _is_web_address(address: str) -> bool:
    try:
        url = urlsplit(address)
        return url.scheme in {"http", "https"} and bool(url.hostname) and url.port != 0
    except ValueError:
        return False


def _check_reviews() -> None:
    if not SKILLS_AUTHORING:
        raise ImproperlyConfigured(
            "SKILLS_BACKGROUND_REVIEW needs SKILLS_AUTHORING=true, since a review's work is to "
            "propose. Set that too, or switch reviews off."
        )
    endpoint = SKILLS_REVIEW_MODEL, SKILLS_REVIEW_BASE_URL, SKILLS_REVIEW_API_KEY
    check_endpoint("SKILLS_REVIEW", *endpoint, needed_by="SKILLS_BACKGROUND_REVIEW")


if SKILLS_BACKGROUND_REVIEW:
    _check_reviews()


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
