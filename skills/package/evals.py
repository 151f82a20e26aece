"""Reading cases from `evals/evals.json`, in each shape that skill-writing tools give it."""

import base64
import json
import posixpath
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from core.refusals import UNSTORABLE
from skills.package import limits
from skills.package.cases import CHECKS, Case, Test, fault_of
from skills.package.errors import PackageError, printable, quoted
from skills.package.files import PackageFile, check_paths
from skills.package.limits import TOO_MANY_CONTAINERS, has_too_many_containers

EVALS_JSON = "evals/evals.json"
TOO_LARGE = f"The cases are over {limits.MAX_CASES_BYTES // limits.MIB} MiB, with their files."

Files = Mapping[str, PackageFile]
T = TypeVar("T")

# skill-creator exports eval_set.json and has no fixed place for it, so people use many names.
_TRIGGER_FILE = re.compile(r"evals/(?:[^/]*trigger[^/]*|eval[-_]set)\.json", re.IGNORECASE)
# What skill-writing tools call the sentence, where an assertion is an object.
_SENTENCE_KEYS = ("text", "description", "assertion", "check")
_LIST_KEYS = ("evals", "test_cases", "cases", "tests")
_TEST_KEYS = {"expected_output", "checks", "assertions", "expectations", "should_trigger"}
_LIKE_A_TEST = re.compile(
    "must|should|expect|assert|check|criteri|rubric|forbid|require|contain|includ|exclud|regex"
    "|pattern|match|equal|keyword|grader|^tests?$",
    re.IGNORECASE,
)
# An assertion's `type`, in lower case and with only its letters.
_TYPED = re.compile(
    "(?:output|response)?(?:must|should|does)?(?P<negated>not|no)?(?P<any_case>i)?"
    "(?:(?P<contains>contains?|includes?)|(?P<equals>equals?|exact(?:match)?)"
    "|(?P<regex>regexp?(?:match)?|match(?:es)?(?:regex|pattern)?|pattern))"
)
_LIKE_A_TYPED_CHECK = re.compile("^not|contain|regex|equal|exclud|absent|(?:starts|ends)with")


class CaseError(Exception):
    def __init__(self, field: str, fault: str) -> None:
        super().__init__(printable(f"{field} {fault}."))
        self.field, self.fault = field, fault


@dataclass(frozen=True)
class Reading:
    cases: tuple[Case, ...] = ()
    problems: tuple[str, ...] = ()
    """A message for each case or field that is left out, or for the whole file."""
    is_whole: bool = False
    """Whether every case was read. Any problems then name only fields."""


def is_for_cases(path: str) -> bool:
    """Return whether a file is in `evals/`, which is hidden from whatever the cases judge."""
    return path.casefold().startswith("evals/")


def holds_cases(path: str) -> bool:
    """Return whether a skill's file is read as cases: its evals.json, or a file of triggers."""
    return path == EVALS_JSON or bool(_TRIGGER_FILE.fullmatch(path))


def read_skill(files: Iterable[PackageFile], name: str) -> Reading:
    """Read the cases in a skill's own files. Trigger cases test that `name` is loaded."""
    by_path = {file.path: file for file in files}
    paths = sorted(filter(holds_cases, by_path), key=lambda path: (path != EVALS_JSON, path))
    cases: list[Case] = []
    problems: list[str] = []
    is_whole = bool(paths) and len(paths) <= limits.MAX_FILES_OF_CASES
    for path in paths[: limits.MAX_FILES_OF_CASES]:
        read = read_json(by_path[path].content, by_path, name=name)
        together = [*cases, *read.cases]
        if len(together) > limits.MAX_CASES:
            read = Reading(problems=(f"It takes the skill past {limits.MAX_CASES} cases.",))
        elif sum(case.size for case in together) > limits.MAX_CASES_BYTES:
            read = Reading(problems=(TOO_LARGE,))
        # Each file numbers its cases from 1, so those of a trigger file get its name too.
        file = "" if path == EVALS_JSON else f"evals/{posixpath.basename(path)[-40:]}: "
        cases += (replace(c, id=(file + c.id)[: limits.MAX_CASE_ID_LENGTH]) for c in read.cases)
        problems += (file + problem for problem in read.problems)
        is_whole &= read.is_whole
    if len(paths) > limits.MAX_FILES_OF_CASES:
        problems.append(f"Only the first {limits.MAX_FILES_OF_CASES} files of cases are read.")
    return Reading(tuple(cases), tuple(problems), is_whole)


def read_json(content: bytes, files: Files, *, name: str = "", whole: bool = False) -> Reading:
    if len(content) > limits.MAX_CASES_BYTES:
        return Reading(problems=(TOO_LARGE,))
    try:
        # Only UTF-16 and UTF-32 hold a NUL. Their strings cannot be told apart, so all counts.
        if has_too_many_containers(content.replace(b'"', b"") if b"\0" in content else content):
            return Reading(problems=(f"The file {TOO_MANY_CONTAINERS}.",))
        document = json.loads(content)
    except UnicodeDecodeError:
        return Reading(problems=("The file is not UTF-8. Save it as UTF-8.",))
    except (ValueError, RecursionError) as error:
        hint = "It can have no comment, code fence or trailing comma."
        return Reading(problems=(f"The file is not valid JSON: {error}. {hint}",))
    return read_document(document, files, name=name, whole=whole)


def read_document(
    document: object, files: Files, *, name: str = "", whole: bool = False
) -> Reading:
    """Read the cases in parsed JSON. `files` are those that a case may name by their path.

    `name` is the skill that `should_trigger` is about.

    Patterns are slow to compile, so they come last. A caller that wants the `whole` or nothing does
    not wait for them once there is a problem.
    """
    items = document
    if isinstance(document, dict):
        items = next((document[key] for key in _LIST_KEYS if key in document), None)
    if not isinstance(items, list):
        return Reading(problems=('evals must be a list of cases, as in {"evals": [...]}.',))
    if len(items) > limits.MAX_CASES:
        return Reading(
            problems=(f"evals has {len(items):,} cases, of {limits.MAX_CASES} allowed.",)
        )
    shaped: dict[int, Case] = {}
    faults: dict[int, str] = {}
    room = limits.MAX_CASES_BYTES
    for at, item in enumerate(items, 1):
        try:
            case = _parse_case(item, files, str(at), name)
            if any(case.id == earlier.id for earlier in shaped.values()):
                raise CaseError("id", "is that of an earlier case")
        except CaseError as error:
            faults[at] = str(error)
            continue
        shaped[at] = case
        if (room := room - case.size) < 0:
            return Reading(problems=(TOO_LARGE,))
    cases = []
    for at, case in () if whole and faults else shaped.items():
        try:
            cases.append(_with_sound_patterns(case))
        except CaseError as error:
            faults[at] = str(error)
    problems = (
        f"Case {_case_label(item, at)}: {said}"
        for at, item in enumerate(items, 1)
        if (said := " ".join(filter(None, [faults.get(at), _unread_tests(item)])))
    )
    return Reading(tuple(cases), tuple(problems), is_whole=not faults)


def read_case(item: object, *, default_id: str = "", name: str = "") -> Case:
    return _with_sound_patterns(_parse_case(item, {}, default_id, name))


def _with_sound_patterns(case: Case) -> Case:
    for index, check in enumerate(case.checks):
        if check.kind == "regex" and (fault := fault_of(check.value)):
            raise CaseError(f"checks[{index}].regex", fault)
    return case


def _parse_case(item: object, files: Files, default_id: str, name: str) -> Case:
    if not isinstance(item, dict):
        raise CaseError("It", "must be an object, with a prompt and its tests")
    given = {key: value for key, value in item.items() if value not in (None, "")}
    most = limits.MAX_CASE_TEXT_LENGTH
    tests = [
        *_each(given, "checks", limits.MAX_CASE_TESTS, _check),
        *_each(given, "assertions", limits.MAX_CASE_TESTS, _assertion),
        *_each(given, "expectations", limits.MAX_CASE_TESTS, _assertion),
        *_trigger(given, name),
    ]
    named = _each(given, "files", limits.MAX_CASE_FILES, partial(_files, files))
    if "should_trigger" in given and len(tests) == 1 and "expected_output" not in given:
        default_id = f"trigger-{default_id}"  # Or it would replace the case at the same position.
    case = Case(
        id=_id(given.get("id", default_id)),
        prompt=_text("prompt", given.get("prompt", given.get("query")), most),
        expected_output=(
            _text("expected_output", given["expected_output"], most)
            if "expected_output" in given
            else ""
        ),
        files=tuple(dict.fromkeys(file for each in named for file in each)),
        checks=tuple(test for test in tests if not test.judged),
        assertions=tuple(test for test in tests if test.judged),
        model_written=_flag("model_written", given.get("model_written", False)),
    )
    if not (case.checks or case.assertions or case.expected_output):
        raise CaseError("expected_output,", "assertions or checks must say what a good answer is")
    if len(case.tests) > limits.MAX_CASE_TESTS:
        raise CaseError("checks", f"and assertions are over {limits.MAX_CASE_TESTS} together")
    if len(case.files) > limits.MAX_CASE_FILES:
        raise CaseError("files", f"holds {len(case.files):,}, of {limits.MAX_CASE_FILES} allowed")
    try:
        check_paths(file.path for file in case.files)
    except PackageError as error:
        raise CaseError("files", f"has {error}".removesuffix(".")) from None
    return case


def _case_label(item: object, position: int) -> str:
    try:
        return _id(item.get("id") if isinstance(item, dict) else None)
    except CaseError:
        return f"number {position}"


def _id(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = str(value).strip() if type(value) in (int, float, str) else ""
    if not (0 < len(text) <= limits.MAX_CASE_ID_LENGTH and text.isprintable()):
        most = limits.MAX_CASE_ID_LENGTH
        raise CaseError("id", f"must be a number, or 1 to {most} printable characters")
    return text


def _text(field: str, value: object, most: int = limits.MAX_TEST_LENGTH) -> str:
    if value is not None and not isinstance(value, str):
        raise CaseError(field, "must be text, in quotes")
    if not value or value.isspace():
        raise CaseError(field, "is missing or empty")
    if len(value) > most:
        raise CaseError(field, f"is {len(value):,} characters long, of {most:,} allowed")
    if UNSTORABLE.search(value):
        raise CaseError(field, "holds a NUL or half of a surrogate pair")
    return value.replace("\r\n", "\n")


def _each(
    item: dict[str, Any], field: str, most: int, read: Callable[[str, Any], T]
) -> tuple[T, ...]:
    values = item.get(field, [])
    if not isinstance(values, list):
        raise CaseError(field, "must be a list")
    if len(values) > most:
        raise CaseError(field, f"has {len(values):,} items, of {most} allowed")
    return tuple(read(f"{field}[{index}]", value) for index, value in enumerate(values))


def _unread_tests(item: object) -> str:
    """Return a sentence that names the fields that look like tests and are not read, if any."""
    fields = item.items() if isinstance(item, dict) else ()
    unread = [k for k, v in fields if v and k not in _TEST_KEYS and _LIKE_A_TEST.search(k)]
    names = ", ".join(quoted(key) for key in unread[:10])
    return names and f"No test is read from {names}. Write tests under checks or assertions."


def _typed_check(field: str, test: dict[str, Any]) -> Test | None:
    """Return the check that one such as {"type": "contains", "value": "30"} stands for."""
    name = re.sub("[^a-z]", "", str(test.get("type", "")).lower())
    key = next((key for key in ("value", "pattern", "text") if test.get(key) is not None), None)
    typed = _TYPED.fullmatch(name)
    if key == "text" and not typed and _LIKE_A_TYPED_CHECK.search(name):
        raise CaseError(f"{field}.type", f"must be one of {', '.join(CHECKS)}, or be left out")
    if not (typed and key):
        return None
    given = str(test[key]) if type(test[key]) in (int, float) else test[key]
    text = _text(f"{field}.{key}", given)
    kind = next(kind for kind in CHECKS if typed.groupdict().get(kind))
    any_case = typed["any_case"] or test.get("case_sensitive") is False
    if any_case or (typed["negated"] and kind != "contains"):
        forms = {"contains": re.escape(text), "equals": rf"\A{re.escape(text.strip())}\Z"}
        text, kind = ("(?i)" if any_case else "") + forms.get(kind, text), "regex"
        if typed["negated"]:
            rest = re.sub(r"\A(?:\(\?[a-z]+\))+", "", text)
            text = rf"{text.removesuffix(rest)}\A(?![\s\S]*?(?:{rest}))"
    elif typed["negated"]:
        kind = "not_contains"
    return Test(kind, _text(f"{field}.{key}", text), _policy(field, test))


def _check(field: str, value: object) -> Test:
    if isinstance(value, dict) and (typed := _typed_check(field, value)):
        return typed
    for kind in CHECKS:
        if isinstance(value, dict) and value.keys() - {"policy"} == {kind}:
            text = _text(f"{field}.{kind}", value[kind])
            test = Test(kind, text, _policy(field, value))
            if test.for_selection and test.fault:
                raise CaseError(f"{field}.{kind}", test.fault)
            return test
    raise CaseError(
        field, f'must have just one of {", ".join(CHECKS)}, as in {{"contains": "30 days"}}'
    )


def _assertion(field: str, value: object) -> Test:
    if not isinstance(value, dict):
        return Test("assertion", _text(field, value))
    if typed := _typed_check(field, value):
        return typed
    key = next((key for key in _SENTENCE_KEYS if key in value), None)
    if key is None and value.keys() & CHECKS.keys():
        return _check(field, value)
    key = key or "text"
    text = _text(f"{field}.{key}", value.get(key))
    return Test("assertion", text, _policy(field, value))


def _policy(field: str, test: dict[str, Any]) -> bool:
    return _flag(f"{field}.policy", test.get("policy", False))


def _flag(field: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise CaseError(field, "must be true or false")
    return value


def _trigger(item: dict[str, Any], name: str) -> list[Test]:
    """Return the check that skill-creator's `should_trigger` stands for, if the case has it."""
    if "should_trigger" not in item:
        return []
    if not name:
        raise CaseError("should_trigger", "names no skill here. Use the check loads or not_loads")
    return [Test("loads" if _flag("should_trigger", item["should_trigger"]) else "not_loads", name)]


def _files(files: Files, field: str, value: object) -> list[PackageFile]:
    """Return the files in the folder that `value` names, or else the one file that it is."""
    if isinstance(value, str):
        folder = posixpath.normpath(value.replace("\\", "/"))
        for root in ("", "evals/"):
            inside = [path for path in files if path.startswith(f"{root}{folder}/")]
            if paths := sorted(path for path in inside if not holds_cases(path)):
                return [PackageFile(path.removeprefix(root), files[path].content) for path in paths]
    return [_file(files, field, value)]


def _file(files: Files, field: str, value: object) -> PackageFile:
    match value:
        case str(written):
            path = posixpath.normpath(written.replace("\\", "/"))
            # Some write it from the skill's folder, and some from that of evals.json.
            if not (found := files.get(path) or files.get(f"evals/{path}")):
                raise CaseError(field, f"names {quoted(written)}, which is no file of the skill")
            if holds_cases(found.path):
                raise CaseError(field, "would hand the agent the expected answers")
            return PackageFile(path, found.content)
        case {"path": str(path), "text": str(text)} | {"path": str(path), "content": str(text)}:
            if UNSTORABLE.search(text):
                raise CaseError(field, "is not text. Give it as base64")
            return PackageFile(path, text.encode())
        case {"path": str(path), "base64": str(encoded)}:
            try:
                return PackageFile(path, base64.b64decode(encoded, validate=True))
            except ValueError:
                raise CaseError(f"{field}.base64", "is not base64") from None
    raise CaseError(field, 'must be a path in the skill, or such as {"path": "a.csv", "text": "…"}')
