"""Cases, as `evals/evals.json` holds them: prompts, and the tests that an answer must meet."""

from .cases import CHECKS, Case, Test
from .reading import (
    EVALS_JSON,
    CaseError,
    Reading,
    is_for_cases,
    read_case,
    read_document,
    read_json,
    read_skill,
)

__all__ = [
    "CHECKS",
    "EVALS_JSON",
    "Case",
    "CaseError",
    "Reading",
    "Test",
    "is_for_cases",
    "read_case",
    "read_document",
    "read_json",
    "read_skill",
]
