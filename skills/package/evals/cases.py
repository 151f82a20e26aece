"""A case and its tests, as values."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import orjson

from ..files import PackageFile
from .patterns import is_found

Kind = Literal["contains", "not_contains", "equals", "regex", "assertion", "expected_output"]
CHECKS: dict[Kind, str] = {
    "contains": "Contains",
    "not_contains": "Does not contain",
    "equals": "Equals",
    "regex": "Matches",
}


@dataclass(frozen=True)
class Test:
    __test__ = False  # Or pytest would collect it.

    kind: Kind
    value: str
    policy: bool = False
    """Failing it is a policy failure, which the gate counts."""

    def __str__(self) -> str:
        if self.kind == "assertion":
            return self.value
        return f"{CHECKS.get(self.kind, 'Agrees with')}: {self.value}"

    @property
    def judged(self) -> bool:
        """Whether it takes a model to say. If not, `check` does."""
        return self.kind not in CHECKS

    def check(self, answer: str) -> bool | None:
        """None is missing data: a pattern ran out of time, or only a judge can say."""
        answer = answer.replace("\r\n", "\n")
        match self.kind:
            case "contains":
                return self.value in answer
            case "not_contains":
                return self.value not in answer
            case "equals":
                return self.value.strip() == answer.strip()
            case "regex":
                return is_found(self.value, answer.strip())
        return None

    def as_json(self) -> str | dict[str, Any]:
        if self.judged and not self.policy:
            return self.value
        written: dict[str, Any] = {"text" if self.judged else self.kind: self.value}
        return {**written, "policy": True} if self.policy else written


@dataclass(frozen=True)
class Case:
    id: str
    prompt: str
    expected_output: str = ""
    files: tuple[PackageFile, ...] = ()
    checks: tuple[Test, ...] = ()
    assertions: tuple[Test, ...] = ()

    @property
    def tests(self) -> tuple[Test, ...]:
        """Beside other tests, `expected_output` is only a note for the reader."""
        return (*self.checks, *self.assertions) or (Test("expected_output", self.expected_output),)

    @cached_property
    def digest(self) -> str:
        """Of what is asked and tested. Cases that differ only in their ids are one case."""
        files = [(file.path, hashlib.sha256(file.content).hexdigest()) for file in self.files]
        tests = [(test.kind, test.value, test.policy) for test in self.tests]
        return hashlib.sha256(orjson.dumps([self.prompt, files, tests])).hexdigest()

    @property
    def size(self) -> int:
        texts = [self.prompt, self.expected_output, *(test.value for test in self.tests)]
        return len("".join(texts).encode()) + sum(len(file.content) for file in self.files)

    def as_json(self) -> dict[str, Any]:
        """With its files inside, so that `read_case` needs nothing else to give it back."""
        return {
            "id": self.id,
            "prompt": self.prompt,
            "expected_output": self.expected_output,
            "files": [_inline(file) for file in self.files],
            "checks": [test.as_json() for test in self.checks],
            "assertions": [test.as_json() for test in self.assertions],
        }


def _inline(file: PackageFile) -> dict[str, str]:
    if (text := file.text) is not None and text.encode() == file.content:
        return {"path": file.path, "text": text}
    return {"path": file.path, "base64": base64.b64encode(file.content).decode()}
