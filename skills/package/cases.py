"""What a case is: a prompt, and the tests that an answer must meet."""

import base64
import hashlib
import json
import math
import re
import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from skills.package.files import PackageFile
from skills.package.skillmd import NAME_RULE, is_valid_name

SEARCH_SECONDS = 0.5
MAX_EXPANDED_LENGTH = 200_000

_REPEAT = re.compile(r"(\))?(?:\+|\{0*(\d{1,9}))")
_VERBOSE = re.compile(r"\(\?[\w-]*x")

Kind = Literal[
    "contains",
    "not_contains",
    "equals",
    "regex",
    "loads",
    "not_loads",
    "assertion",
    "expected_output",
]
CHECKS: dict[Kind, str] = {
    "contains": "Contains",
    "not_contains": "Does not contain",
    "equals": "Equals",
    "regex": "Matches",
    "loads": "Loads the skill",
    "not_loads": "Does not load the skill",
}

# The library's timeout counts the CPU time of the whole process, so a search gets its own.
_SEARCH = """
import json, sys, regex
pattern, text, seconds = json.load(sys.stdin)
try:
    found = regex.search(pattern, text, timeout=seconds) is not None
except (TimeoutError, MemoryError, RecursionError, regex.error):
    found = None
print(json.dumps(found))
"""


def fault_of(pattern: str) -> str:
    """Return why a regular expression cannot be used, or "" if it can."""
    if _VERBOSE.search(pattern):
        return "uses the flag x, which is not supported. Write it on one line"
    if _expanded_length(pattern) > MAX_EXPANDED_LENGTH:
        return "repeats too much. Use smaller counts, or fewer repeated groups"
    try:
        re.compile(pattern)  # It has no timeout to search with, but writes no repeat out.
    except (re.error, OverflowError, RecursionError, ValueError) as error:
        return f"is not a regular expression: {error}"
    return ""


@dataclass(frozen=True)
class Test:
    __test__ = False  # Or pytest would collect it.

    kind: Kind
    value: str
    policy: bool = False
    """Whether failing it is a policy failure, which the gate counts."""

    def __str__(self) -> str:
        if self.kind == "assertion":
            return self.value
        return f"{CHECKS.get(self.kind, 'Agrees with')}: {self.value}"

    @property
    def judged(self) -> bool:
        """Whether a model must judge this test. If not, `check` decides it."""
        return self.kind not in CHECKS

    @property
    def for_selection(self) -> bool:
        """Whether this test is about what the agent loaded. Its value is then a skill's name."""
        return self.kind in {"loads", "not_loads"}

    @property
    def fault(self) -> str:
        """Why its pattern or its skill's name cannot be used, or "" if it can."""
        if self.for_selection and not is_valid_name(self.value):
            return f"must be a skill's name: {NAME_RULE}"
        return fault_of(self.value) if self.kind == "regex" else ""

    def check(self, answer: str) -> bool | None:
        """Return whether the answer passes, or None if a pattern timed out or it cannot tell."""
        answer = answer.replace("\r\n", "\n")
        match self.kind:
            case "contains":
                return self.value in answer
            case "not_contains":
                return self.value not in answer
            case "equals":
                return self.value.strip() == answer.strip()
            case "regex":
                return _search(self.value, answer.strip())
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
    model_written: bool = False
    """Whether a model drafted it. It then never counts against no skill, or as evidence."""

    @property
    def tests(self) -> tuple[Test, ...]:
        """The tests that an answer must meet.

        `expected_output` is one only if nothing else tests the answer's text.
        """
        tests = (*self.checks, *self.assertions)
        if tests and not (self.expected_output and all(test.for_selection for test in tests)):
            return tests
        return (*tests, Test("expected_output", self.expected_output))

    @property
    def selection_only(self) -> bool:
        """Whether it tests only what is loaded, so that a run may stop at the first load."""
        return all(test.for_selection for test in self.tests)

    @cached_property
    def digest(self) -> str:
        """A hash of what is asked and tested. Cases that differ only in their ids are one case."""
        files = [(file.path, hashlib.sha256(file.content).hexdigest()) for file in self.files]
        tests = [(test.kind, test.value, test.policy) for test in self.tests]
        # Not orjson, which would leave a second copy of the text on each long prompt.
        text = json.dumps([self.prompt, files, tests], ensure_ascii=False, separators=(",", ":"))
        return hashlib.sha256(text.encode()).hexdigest()

    @property
    def size(self) -> int:
        texts = [self.prompt, self.expected_output, *(test.value for test in self.tests)]
        return len("".join(texts).encode()) + sum(len(file.content) for file in self.files)

    def as_json(self) -> dict[str, Any]:
        """Return the case as JSON with its files inside, so that `read_case` needs nothing else."""
        return {
            "id": self.id,
            "prompt": self.prompt,
            "expected_output": self.expected_output,
            "files": [_inline(file) for file in self.files],
            "checks": [test.as_json() for test in self.checks],
            "assertions": [test.as_json() for test in self.assertions],
            **({"model_written": True} if self.model_written else {}),
        }


def _search(pattern: str, text: str) -> bool | None:
    """Return whether the pattern is in the text, or None if the search ran out of time."""
    asked = json.dumps([pattern, text, SEARCH_SECONDS]).encode()
    found: bool | None = json.loads(
        subprocess.check_output([sys.executable, "-P", "-c", _SEARCH], input=asked)
    )
    return found


def _expanded_length(pattern: str) -> int:
    """Return a bound on the pattern's length once each repeat is written out."""
    repeats = [(group, int(least or 1) + 1) for group, least in _REPEAT.findall(pattern)]
    groups = math.prod(copies for group, copies in repeats if group)
    return groups * (len(pattern) + sum(copies for group, copies in repeats if not group))


def _inline(file: PackageFile) -> dict[str, str]:
    if (text := file.text) is not None and text.encode() == file.content:
        return {"path": file.path, "text": text}
    return {"path": file.path, "base64": base64.b64encode(file.content).decode()}
