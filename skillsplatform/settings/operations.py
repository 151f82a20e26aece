"""Logs, metrics and the rate limit."""

from django.core.exceptions import ImproperlyConfigured

from .environment import text, whole_number

SKILLS_RATE_LIMIT = whole_number("SKILLS_RATE_LIMIT", 300_000)
SKILLS_METRICS_TOKEN = text("SKILLS_METRICS_TOKEN")

_level = text("SKILLS_LOG_LEVEL").upper() or "INFO"
if _level not in {"INFO", "WARNING", "ERROR"}:
    raise ImproperlyConfigured(f"SKILLS_LOG_LEVEL must be info, warning or error, not {_level!r}.")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "skillsplatform.serving.logs.JsonFormatter"}},
    "filters": {"exceptions": {"()": "skillsplatform.serving.logs.ExceptionsOnly"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    # Below warnings, libraries log addresses and payloads.
    "root": {"handlers": ["stderr"], "level": "ERROR" if _level == "ERROR" else "WARNING"},
    "loggers": {
        **{
            app: {"level": _level}
            for app in ("accounts", "approvals", "outcomes", "skills", "skillsplatform")
        },
        "django": {"handlers": [], "level": "NOTSET"},
        # Every request has its own line already.
        "django.request": {"level": "ERROR", "filters": ["exceptions"]},
    },
}
