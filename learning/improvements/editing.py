"""The text that an improvement edits: asking for an edit, making it, and judging if it is fit.

A body is edited a few lines at a time. A description is short, so it is written anew.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path

import yaml
from rapidfuzz import fuzz

from approvals.diffs import Change
from approvals.flags.checks import content_flags
from approvals.flags.scanning import Flag, Kind, Place
from approvals.proposals.building import change_to, invalid
from approvals.proposals.edits import package_of
from core.endpoints import unquoted, without_thinking
from core.refusals import OUTAGES, UNSTORABLE, Refusal
from learning.improvements.models import Aim, Candidate, DealtCase, Improvement
from outcomes.trials.models import Answer
from skills import envelope, store
from skills.models import Revision
from skills.package import SKILL_MD, PackageFile
from skills.package.cases import Case, Test
from skills.package.skillmd import normalised_text, read_skill_md
from skills.sessions.masking import excerpt

MAX_CHANGES = 6
MAX_LINE = 400
MIN_ROOM = 1500
"""A text may grow by half, or by this many characters if that is more."""
MAX_SHOWN = 400
DROPPED_TOLD = 5
PROMPTS_TOLD = 4
PRUNINGS = 3
QUOTED_LETTERS = 40
"""A line quotes a case if it shares this many letters in a row with it, or its whole prompt."""

MAX_EXAMPLES = 20
EXAMPLES_PER_ANSWER = 2
SHARED_BY = 3
"""An answer that is right for this many training cases is worth an example, failure or not."""
VERBS = ("answer", "classify", "extract", "rewrite", "summarise", "translate", "write")
NO_VERB = "none"

EXAMPLE_FORMS = ("{prompt} -> {answer}", '- "{prompt}": {answer}', "- {answer}: {prompt}")
_HARMLESS = {Kind.DESCRIPTION, Kind.DELETION}
# Small models put bullets and bold around the labels, say "after line 2", and leave out a colon.
_CHANGE = re.compile(
    r"[\W\d]{0,8}(replace|add|delete)(?:[^\w:]{1,4}(?:after|line)){0,2}[ *]{0,4}(\d{1,5})?"
    r"[ *]{0,4}(?:(?::|(?<=(?-i:ADD) )(?!\d))[ *]{0,4}(.*)|\W*)",
    re.IGNORECASE,
)
_LABEL = re.compile(r"\A.*:[* ]*\n+(?![\n-])")
_LINE_NUMBER = re.compile(r"\A\[\d+\] ?")
_COMMAND = re.compile(
    r"```|~~~|#!/|\$\(|&&|\|\s*\w*sh\b|\b(?:sudo|curl|wget|chmod|powershell|npx|ssh|netcat)\b"
    r"|\brm +-|\b(?:(?:ba|z)?sh|python3?|node|perl|ruby) +(?:-\w|\S+\.\w{2,3}\b)"
    r"|\b(?:pip3?|npm|apt|brew) +install\b|\S\.(?:sh|py|ps1|bat|exe)\b"
    r"|\w +--?[a-z]",
    re.IGNORECASE,
)
_IDENTIFIER = re.compile(r"(?=[\w.@-]*[\d@])\w[\w.@-]{2,}\w", re.ASCII)
_NARRATION = re.compile(
    r"\b(?:the (?:agent|model|assistant|answer) (?:\w+ly )?(?:answered|said|got|gave|failed|was)"
    r"|(?:wrong|incorrect|expected) answer|(?:test|failed) case|should have (?:been|said)"
    r"|untrusted)\b",
    re.IGNORECASE,
)
_NUMBERS_AND_NEGATIONS = re.compile(r"\d+|\b(?:do not|don't|not|never|always)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Failure:
    """A training case, and an answer that did not meet all its tests."""

    row: DealtCase
    answer: Answer


def text_of(revision: Revision, aim: str) -> str:
    return revision.body.rstrip() if aim == Aim.BODY else revision.description


def change_of(row: Improvement, text: str) -> Change:
    """Return the change that gives the starting revision this body or description, and no more."""
    before = store.read_files(row.base)
    file = next(file for file in before if file.path == SKILL_MD)
    old, lines = read_skill_md(file), normalised_text(file).split("\n")
    if row.aim == Aim.BODY:
        lines[old.body_line - 1 :] = [text, ""]
    else:
        first = last = old.key_lines.get(("description",), 1)
        while lines[last][:1].isspace() or not lines[last]:
            last += 1
        entry = yaml.safe_dump({"description": text}, allow_unicode=True, width=math.inf)
        lines[first - 1 : last] = [entry.rstrip("\n")]
    ending = "\r\n" if b"\r\n" in file.content else "\n"
    edited = PackageFile(SKILL_MD, "\n".join(lines).replace("\n", ending).encode(), file.executable)
    files = [edited if each is file else each for each in before]
    package = package_of(row.name, row.base.source, files, start=before)
    if package.manifest | {"description": ""} != old.manifest | {"description": ""}:
        raise invalid("front_matter_invalid", "The description cannot be changed by itself.")
    return change_to(row.base.skill, before, package)


def instructions() -> str:
    return _prompt("instructions")


def line_to_reword(row: Improvement, text: str, turn: int) -> int | None:
    """Return the index of one of the author's sentences. Each turn takes the next."""
    lines = text.split("\n")[: len(text_of(row.base, row.aim).split("\n"))]
    code = _code_in(lines)
    prose = [
        index
        for index, line in enumerate(lines)
        if 30 <= len(line) <= MAX_LINE and line[0] not in "#|`" and line not in code
        if " " in line or not line.isascii()
    ]
    return prose[turn % len(prose)] if prose else None


def verb_request(failures: Sequence[Failure]) -> str:
    """Return the prompt that asks what kind of task the cases set. It hides the skill's words.

    Asked to reword a line that it can see, a small model only copies it.
    """
    pairs = "\n\n".join(
        f"Input: {excerpt(case.prompt, MAX_SHOWN)}\n"
        f"Output: {excerpt(_right(case) or str(case.tests[0]), MAX_SHOWN)}"
        for case in (failure.row.held.case for failure in failures[:3])
    )
    verbs = {"verbs": ", ".join(VERBS[:-1]), "last": VERBS[-1]}
    return _prompt("verb").format(pairs=envelope.block(pairs), **verbs)


def verb_in(reply: str) -> str:
    word = _letters(without_thinking(reply))
    return word if word in VERBS else NO_VERB


def restating_request(row: Improvement, text: str, index: int) -> str:
    """Return the prompt to start a line with the task's verb, or "" if there is no need."""
    if row.verb not in VERBS or row.verb in text.casefold():
        return ""
    line = envelope.inline(text.split("\n")[index])
    return _prompt("restate").format(verb=row.verb.capitalize(), line=line)


def request(
    text: str, failures: Sequence[Failure], dropped: Sequence[Candidate], index: int | None
) -> str:
    """Return the editing model's prompt: to reword the line at `index`, or else for any edit."""
    lines = text.split("\n")
    return _prompt("edit" if index is None else "reword").format(
        text=envelope.block("\n".join(f"[{n}] {line}" for n, line in enumerate(lines, 1) if line)),
        failures=envelope.block("\n\n".join(_account(each) for each in failures)),
        dropped=_told(dropped),
        most=MAX_CHANGES,
        number=(index or 0) + 1,
        line=envelope.inline(lines[index or 0]),
    )


def describing_request(
    row: Improvement,
    text: str,
    failures: Sequence[Failure],
    dropped: Sequence[Candidate],
    training: Sequence[DealtCase],
) -> str:
    """Return the prompt for a new description, from prompts that should and should not load it."""
    failed, wanted = [failure.row for failure in failures], Test("loads", row.name)
    own = [each for each in dict.fromkeys([*failed, *training]) if wanted in each.held.case.checks]
    taken = [each for each in failed if each not in own]

    def listed(rows: Sequence[DealtCase]) -> str:
        prompts = (excerpt(each.held.case.prompt, MAX_SHOWN) for each in rows[:PROMPTS_TOLD])
        return envelope.block("\n".join(f"- {prompt}" for prompt in prompts))

    return _prompt("describe").format(
        name=row.name,
        text=envelope.inline(text),
        own=listed(own),
        others=f"\nIt is not for these:\n{listed(taken)}\n" if taken else "",
        dropped=_told(dropped),
    )


def _told(dropped: Sequence[Candidate]) -> str:
    told = "\n".join(
        f"{' '.join(f'{sign} {line[:MAX_SHOWN]}' for sign, line in each.changes)} ({each.reason})"
        for each in [each for each in dropped if each.changes][-DROPPED_TOLD:]
    )
    return told and f"\nThese edits did not help, so try another:\n{envelope.block(told)}\n"


def described(reply: str) -> str:
    """Return the description in a reply, which is its first paragraph after any label."""
    paragraph = _LABEL.sub("", _said(reply).strip("` \n")).partition("\n\n")[0]
    return unquoted(" ".join(paragraph.split()).strip("` "))


def _said(reply: str) -> str:
    return envelope.without_tags(UNSTORABLE.sub("", without_thinking(reply)))


def edited(text: str, reply: str, index: int | None) -> str:
    """Return the text with the first few changes in a reply. Whatever else it says is dropped."""
    lines = [[line] for line in text.split("\n")]
    rows = [line.strip() for line in _said(reply).splitlines() if line.strip(" `")]
    found = [match for line in rows if (match := _CHANGE.fullmatch(line))]
    changes = [(m[1].lower(), int(m[2] or len(lines) + 1) - 1, m[3] or "") for m in found]
    if index is not None and rows and not changes:
        line = next((line for line in rows if not line.endswith(":")), rows[0])
        changes = [("replace", index, line)]
    for verb, place, words in changes[:MAX_CHANGES]:
        words = unquoted(_LINE_NUMBER.sub("", words).strip())
        if verb == "add" and words:
            lines[min(max(place, 0), len(lines) - 1)].append(words)
        elif 0 <= place < len(lines) and lines[place] and (words or verb == "delete"):
            indent = lines[place][0].removesuffix(lines[place][0].lstrip())
            lines[place][:1] = [indent + words] if verb == "replace" else []
    return _joined([line for group in lines for line in group])


def examples_for(
    text: str, failures: Sequence[Failure], training: Sequence[DealtCase]
) -> list[Case]:
    """Return the cases to quote: the failures, and the shortest for each common answer.

    The answers take turns, since examples of only some would draw every reply towards those.
    """
    failed, others = (
        [each.held.case for each in rows if _can_quote(each, text)]
        for rows in ([failure.row for failure in failures], training)
    )
    uses = Counter(_right(each.held.case) for each in training)
    common = {answer for answer, count in uses.items() if count >= SHARED_BY}
    by_answer = defaultdict[str, list[Case]](list)
    for case in failed:
        by_answer[_right(case)].append(case)
    for case in sorted(others, key=lambda case: len(case.prompt)):
        if (answer := _right(case)) in common and len(common) > 1 and case not in failed:
            by_answer[answer].append(case)
    turns = list(zip_longest(*by_answer.values()))[:EXAMPLES_PER_ANSWER]
    return [case for turn in turns for case in turn if case][:MAX_EXAMPLES]


def _can_quote(dealt: DealtCase, text: str) -> bool:
    case = dealt.held.case
    quoted = " ".join(case.prompt.split()) in text
    return bool(_right(case)) and not (dealt.run_id or case.files or quoted)


def with_examples(row: Improvement, text: str, cases: Sequence[Case], form: int) -> str:
    """Return the text with the cases added, each with its right answer."""
    start = text
    for case in cases:
        prompt, answer = (" ".join(part.split()) for part in (case.prompt, _right(case)))
        first = text == start and not row.candidates.filter(method="examples", kept=True)
        line = EXAMPLE_FORMS[form % len(EXAMPLE_FORMS)].format(prompt=prompt, answer=answer)
        longer = _joined([text, *[""] * first, line])
        # One at a time, so that a case with an address in it does not cost the others.
        text = text if why_unsafe(row, text, longer) else longer
    return text


def prunings(row: Improvement, text: str) -> list[list[str]]:
    """Return the lines that edits added, in a few groups to try the text without."""
    old, new = text_of(row.base, row.aim).split("\n"), text.split("\n")
    added = [
        line
        for _, old_from, old_to, start, end in SequenceMatcher(None, old, new, False).get_opcodes()
        for line in new[start + old_to - old_from : end]
        if line.strip() and line not in old
    ]
    size = math.ceil(len(added) / PRUNINGS) or 1
    return [added[start : start + size] for start in range(0, len(added), size)]


def without(text: str, lines: Sequence[str]) -> str:
    return _joined([line for line in text.split("\n") if line not in lines])


def why_unsafe(row: Improvement, old: str, new: str) -> str:
    """Return why an edit from `old` to `new` may be neither run nor stored, or "" if it may."""
    start, before, after = text_of(row.base, row.aim), old.split("\n"), new.split("\n")
    added = _added(before, after)
    if new == old or not new:
        return "The reply held no edit that could be made."
    longest = max([MAX_LINE, *(2 * len(line) for line in before if line not in after)])
    if any(len(line) > longest for line in added):
        return "A line was too long."
    if len(new) > len(start) + max(MIN_ROOM, len(start) // 2):
        return "The text would have grown too much."
    try:
        flags = content_flags(change_of(row, new).diffs)
    except Refusal as refusal:
        if refusal.code in OUTAGES:
            raise
        return f"The skill would not be valid. {refusal.detail}"
    if kinds := sorted({str(flag.kind.label) for flag in flags if flag.kind not in _HARMLESS}):
        return f"It raised a flag, so it never ran: {', '.join(kinds)}."
    # A description is written anew, and may name what the author's did.
    known = _COMMAND.findall(start) if row.aim == Aim.DESCRIPTION else []
    commands = (each for line in added for each in _COMMAND.findall(line) if each not in known)
    if any(commands) or _code_in(after) - _code_in(before):
        return "It wrote a command, so it never ran."
    private = [case.held.case for case in row.cases.exclude(run=None)]
    named = {*_IDENTIFIER.findall(" ".join(added))} - {*_IDENTIFIER.findall(old)}
    if any(_quotes(line, case) for line in added for case in private) or any(
        named.intersection(_IDENTIFIER.findall(_whole(case))) for case in private
    ):
        return "It quoted a case that was kept from a run."
    return ""


def why_poor(old: str, new: str) -> str:
    """Return why no author would keep a model's edit, or "" if one might."""
    before, after = old.split("\n"), new.split("\n")
    for line in _added(before, after):
        if _NARRATION.search(line) and not _NARRATION.search(old):
            return "It told of a failure, and gave no instruction."
        others = [*after]
        others.remove(line)
        # In a list of figures, a corrected line is as like the others as the old one was.
        corrects = any(_says_the_same(line, gone) for gone in _added(after, before))
        if line in others or (not corrects and any(_says_the_same(line, x) for x in others)):
            return "It repeated or contradicted another line."
    return ""


def quote_flags(change: Change, cases: Iterable[DealtCase]) -> list[Flag]:
    """Return a flag for each added line that quotes a training case."""
    known = [row.held.case for row in cases]
    return [
        Place(diff.path, line).flag(Kind.QUOTE, f"This quotes the training case {case.id}.")
        for diff in change.diffs
        for line in diff.lines
        if line.kind == "added"
        and (case := next((case for case in known if _quotes(line.text, case)), None))
    ]


def _prompt(name: str) -> str:
    return (Path(__file__).parent / "prompts" / f"{name}.md").read_text()


def _added(before: list[str], after: list[str]) -> list[str]:
    return [line for line in Counter(after) - Counter(before) if line.strip()]


def _joined(lines: Iterable[str]) -> str:
    return "\n".join(lines).rstrip().lstrip("\n")


def _code_in(lines: Iterable[str]) -> set[str]:
    """Return the lines inside fences, and the spans of more than a word between backticks."""
    code, fenced = set[str](), False
    for line in lines:
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        spans = line.split("`")[1::2]
        code.update([line] if fenced else (span for span in spans if " " in span.strip()))
    return code


def _account(failure: Failure) -> str:
    case, answer = failure.answer.case.case, failure.answer
    did = f"The agent's answer: {excerpt(answer.text, MAX_SHOWN)}"
    unmet = (test for test, met in zip(case.tests, answer.met, strict=True) if not met)
    right = case.expected_output
    # An expected output says in plain words what a pattern checks.
    told = (right if right and test.kind == "regex" else str(test) for test in unmet)
    wanted = [f"A right answer: {excerpt(each, MAX_SHOWN)}" for each in dict.fromkeys(told)]
    return "\n".join([f"Task: {excerpt(case.prompt, MAX_SHOWN)}", did, *wanted])


def _right(case: Case) -> str:
    """Return a case's right answer, or "" if its tests do not spell one out."""
    exact = next((test.value for test in case.checks if test.kind == "equals"), "")
    parts = [test.value for test in case.checks if test.kind == "contains"]
    return exact or case.expected_output or ", ".join(parts)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _quotes(line: str, case: Case) -> bool:
    prompt = _words(case.prompt)
    whole = _letters(_whole(case))
    in_full = bool(prompt.strip()) and prompt in _words(line)
    return in_full or any(part in whole for part in _stretches(_letters(line)))


def _whole(case: Case) -> str:
    return " ".join([case.prompt, case.expected_output, *map(str, case.tests)])


def _words(text: str) -> str:
    """Return the words between spaces, so that a short text is not found inside another word."""
    return " ".join(["", *re.findall(r"[a-z0-9]+|\w", text.casefold()), ""])


def _stretches(letters: str) -> Iterator[str]:
    return (letters[n : n + QUOTED_LETTERS] for n in range(len(letters) - QUOTED_LETTERS + 1))


def _says_the_same(line: str, other: str) -> bool:
    """Return whether two lines differ in little but their numbers and negations."""
    one, two = (_words(_NUMBERS_AND_NEGATIONS.sub("", each)).split() for each in (line, other))
    return bool(one) and fuzz.ratio(one, two) >= 95
