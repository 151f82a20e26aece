"""What is valid in a package, but will not work as its writer meant."""

import codecs
import posixpath
import re
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote

from markdown_it import MarkdownIt

from skills.package.build import Package, root_file
from skills.package.errors import printable, quoted
from skills.package.evals import EVALS_JSON, is_for_cases, read_skill
from skills.package.files import SKILL_MD, PackageFile
from skills.package.limits import BoundedParser
from skills.package.skillmd import read_skill_md

MAX_WARNINGS_PER_KIND = 10

_BLOCKS = BoundedParser(MarkdownIt("commonmark").disable("inline"))
_CODE_SPAN = re.compile(r"``.{1,500}?``|`[^`]{1,500}`")
_LINK = re.compile(
    r"\]\( ?(?:<([^<>]{1,500})>|((?:[^\s()<>]|\([^\s()]{0,99}\)){1,500})(?=\)| +[\"']))"
    r"|^ {0,3}\[[^\]^]{1,500}\]: +(\S{1,500})$"
)
# An address, a place on the page, or a path that only the host can complete.
_ELSEWHERE = re.compile(r"^(?:[A-Za-z][\w+.-]*:|www\.|[/#~])|[{}$*\[]")
# A path from a plugin's root or from above the skill. An import in example code is neither.
_OUTSIDE_PATH = re.compile(
    r"(?:\$\{?|\$env:|%)CLAUDE_PLUGIN_ROOT\b[^\s`'\"()\[\]]{0,200}"
    r"|(?:(?<![\w./\\])(?<!from ['\"])(?<!require\(['\"])(?:\.[/\\])?|\$\{?CLAUDE_SKILL_DIR\}?/)"
    r"\.\.[/\\][^\s`'\"()\[\]]{0,200}"
)
_NOT_ON_WINDOWS = re.compile(
    r"""[<>:"|?*]|[. ](?:/|\Z)|(?:^|/)(?:con|prn|aux|nul|com[1-9]|lpt[1-9]) *(?:[./]|\Z)""",
    re.IGNORECASE,
)


def advice(package: Package) -> list[str]:
    warnings: list[str] = []
    for find in (_broken_links, _outside_paths, _broken_scripts, _windows_names, _broken_cases):
        kind = find(package)
        warnings += islice(kind, MAX_WARNINGS_PER_KIND)
        if more := sum(1 for _ in kind):
            warnings[-1] += f" There are {more:,} more like this."
    return warnings


def _broken_links(package: Package) -> Iterator[str]:
    faults = list(_link_faults(package))
    if not faults:
        return
    # Parsing is slow, so only a body with a suspect is asked which of its lines are examples.
    tokens = _BLOCKS.parse(package.body) or []
    blocks = [token.map for token in tokens if token.type in {"fence", "code_block"}]
    examples = {index for lines in blocks if lines for index in range(*lines)}
    first_line = read_skill_md(root_file(package.files)).body_line
    for index, fault in faults:
        if index not in examples:
            yield f"{SKILL_MD}:{first_line + index}: {fault}"


def _link_faults(package: Package) -> Iterator[tuple[int, str]]:
    paths = {file.path for file in package.files}
    paths |= {path[: slash.start()] for path in paths for slash in re.finditer("/", path)} | {"."}
    for index, line in enumerate(package.body.split("\n")):
        links = _LINK.findall(_CODE_SPAN.sub("", line)) if "]" in line else []
        for target in dict.fromkeys(map("".join, links)):
            written = re.split("[#?]", target)[0].replace("\\", "/")
            # A bare word, as in [title](url), is a blank for the model to fill.
            if _ELSEWHERE.search(target) or not re.search(r"\w[./]|[./]\w", written):
                continue
            path = posixpath.normpath(unquote(written))
            link = f"The link to {quoted(target)}"
            if path.split("/")[0] == "..":
                yield index, f"{link} leaves the skill, so agents cannot load it. Copy the file in."
            elif path not in paths:
                yield index, f"{link} names no file of the skill. Add the file, or mend the link."


def _outside_paths(package: Package) -> Iterator[str]:
    first: dict[str, int] = {}
    for index, line in enumerate(package.body.split("\n")):
        if ".." in line or "CLAUDE_PLUGIN_ROOT" in line:
            linked = ["".join(link) for link in _LINK.findall(line)]
            for path in _OUTSIDE_PATH.findall(line):
                if "CLAUDE_" in path or not any(map(path.startswith, linked)):
                    first.setdefault(path, index)
    first_line = read_skill_md(root_file(package.files)).body_line if first else 0
    for path, index in first.items():
        yield (
            f"{SKILL_MD}:{first_line + index}: {quoted(path)} will not be there, since agents get "
            "only the skill's folder. Copy the file in, and give its path from that folder."
        )


def _broken_scripts(package: Package) -> Iterator[str]:
    for file in package.files:
        if causes := _why_it_will_not_run(file):
            yield f"{printable(file.path)}: This script will not run: {'; '.join(causes)}."


def _why_it_will_not_run(file: PackageFile) -> list[str]:
    first_line = file.content[:256].partition(b"\n")[0]
    has_shebang = first_line.removeprefix(codecs.BOM_UTF8).startswith((b"#!/", b"#! /"))
    causes = {
        "its lines end in CRLF, so save it with LF": (
            (has_shebang or file.path.endswith(".sh")) and first_line.endswith(b"\r")
        ),
        "a byte order mark hides its #! line, so save it without one": (
            has_shebang and first_line.startswith(codecs.BOM_UTF8)
        ),
        "it is not executable, so set that bit or call it through its interpreter": (
            has_shebang and not file.executable
        ),
    }
    return [cause for cause, holds in causes.items() if holds]


def _windows_names(package: Package) -> Iterator[str]:
    for file in package.files:
        if _NOT_ON_WINDOWS.search(file.path):
            yield (
                f"{printable(file.path)}: Windows cannot hold this name, so the skill cannot be "
                "extracted there. Rename it."
            )


def _broken_cases(package: Package) -> Iterator[str]:
    for problem in read_skill(package.files, package.name).problems:
        file = "" if is_for_cases(problem) else f"{EVALS_JSON}: "  # A trigger file names itself.
        yield f"{file}{problem} Trials leave this out."
