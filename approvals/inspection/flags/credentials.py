"""The shapes of credentials."""

from functools import cache
from importlib import import_module

import regex

# Only detectors of a fixed shape: those that go by entropy or by keyword fire on ordinary prose.
_DETECTORS = {
    "aws": "AWSKeyDetector",
    "azure_storage_key": "AzureStorageKeyDetector",
    "discord": "DiscordBotTokenDetector",
    "github_token": "GitHubTokenDetector",
    "gitlab_token": "GitLabTokenDetector",
    "jwt": "JwtTokenDetector",
    "npm": "NpmDetector",
    "private_key": "PrivateKeyDetector",
    "pypi_token": "PypiTokenDetector",
    "sendgrid": "SendGridDetector",
    "slack": "SlackDetector",
    "stripe": "StripeDetector",
    "telegram_token": "TelegramBotTokenDetector",
}
_OTHERS = {
    "Model API key": r"\bsk-(?=[\w-]{0,80}\d)[\w-]{32,}",
    "Google API key": r"\bAIza[\w-]{35}",
    "Bearer token": r"\bBearer (?=[\w.-]{0,80}\d)[\w.-]{24,}",
    "Password in an address": r"://[^\s:/@]++:(?![$<{\[*]|(?i:pass(?:word)?)@)[^\s/@]++@",
}


@cache
def credential_patterns() -> list[tuple[str, regex.Pattern[str]]]:
    """Each with its name. Compiled by `regex`, which can give up on a search that takes long."""
    patterns = [(name, regex.compile(source)) for name, source in _OTHERS.items()]
    for module, name in _DETECTORS.items():
        detector = getattr(import_module(f"detect_secrets.plugins.{module}"), name)()
        patterns += [
            (detector.secret_type, regex.compile(pattern.pattern, pattern.flags))
            for pattern in detector.denylist
        ]
    return patterns
