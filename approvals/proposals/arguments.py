"""The arguments of `skill.manage`: what the model asks for, apart from what the runtime attests."""

import hashlib
from dataclasses import dataclass

import orjson

from accounts.errors import Refusal, require_text
from approvals.models import Operation

MAX_SUMMARY = 1000

_REQUIRED: dict[Operation, set[str]] = {
    Operation.CREATE: {"skill_md"},
    Operation.EDIT: {"expected_revision", "skill_md", "files"},
    Operation.PATCH: {"expected_revision", "skill_md"},
    Operation.ARCHIVE: {"expected_revision"},
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Arguments:
    operation: Operation
    name: str
    summary: str
    expected_revision: int | None = None
    skill_md: str | None = None
    files: dict[str, str] | None = None

    def check_shape(self) -> None:
        require_text("summary", self.summary, most=MAX_SUMMARY)
        required = _REQUIRED[self.operation]
        allowed = required | {"files"} if self.operation == Operation.CREATE else required
        for field in ("expected_revision", "skill_md", "files"):
            given = getattr(self, field) is not None
            if field in required and not given:
                raise Refusal("invalid_request", f"{self.operation} needs {field}.")
            if given and field not in allowed:
                raise Refusal(
                    "invalid_request", f"{self.operation} takes no {field}. Leave it out."
                )

    @property
    def sha256(self) -> str:
        """Canonical, so that a retry matches however its JSON was ordered or spaced."""
        values = [self.operation, self.name, self.summary, self.expected_revision, self.skill_md]
        return canonical_sha256([*values, self.files or {}])


def canonical_sha256(value: object) -> str:
    return hashlib.sha256(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)).hexdigest()
