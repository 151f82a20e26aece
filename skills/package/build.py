"""Building a valid package from files, by the rules for people or the stricter ones for agents."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from core.credentials import is_credentials_file
from skills.package import limits
from skills.package.credentials import credentials_in, left_out_warning, refuse_new_credentials
from skills.package.errors import PackageError, printable, quoted
from skills.package.files import (
    SKILL_MD,
    PackageFile,
    basename,
    check_paths,
    check_size,
    content_sha256,
    in_order,
    installed_folders,
    installed_warning,
    is_debris,
    is_skill_md,
    refuse_debris,
    refuse_lfs_pointer,
)
from skills.package.skillmd import (
    NAME_RULE,
    SkillMd,
    check_name,
    find_fences,
    is_valid_name,
    normalised_text,
    not_text,
    read_skill_md,
    slug,
)
from skills.package.tokens import count_tokens


@dataclass(frozen=True)
class Package:
    name: str
    description: str
    version: str
    required_tools: tuple[str, ...]
    manifest: dict[str, Any]
    body: str = field(repr=False)
    files: tuple[PackageFile, ...]
    content_sha256: str
    warnings: tuple[str, ...]


def build_package(files: Iterable[PackageFile], *, folder: str = "", hint: str = "") -> Package:
    """Validate a skill's files, leaving out debris and those that hold credentials.

    A skill with no valid name takes that of its `folder`, or else the `hint`: a name, such as
    an archive's, that it is not expected to match.
    """
    kept: list[PackageFile] = []
    left_out: list[str] = []
    size = 0
    for file in files:
        if is_debris(file.path):
            continue
        if is_credentials_file(file.path, file.content):
            left_out.append(left_out_warning(file))
        else:
            refuse_lfs_pointer(file.path, file.content)
            kept.append(file)
            size += len(file.content)
            check_size(count=len(kept), size=size)
    installed = installed_folders(file.path for file in kept)
    left_out += map(installed_warning, installed)
    kept = [file for file in kept if not file.path.startswith(installed)]
    check_paths(file.path for file in in_order(kept))

    root = root_file(kept)
    ordered = in_order(replace(file, path=SKILL_MD) if file is root else file for file in kept)
    skill_md = read_skill_md(root)
    description = skill_md.description()
    if not skill_md.body.strip():
        message = "The body is empty. Write the skill's instructions below the front matter."
        raise PackageError("body_empty", message, SKILL_MD, skill_md.body_line)
    name = _choose_name(skill_md, folder or hint)

    warnings = [*sorted(left_out), *skill_md.warnings, *_name_warnings(skill_md, name, folder)]
    if len(description) > limits.ADVISED_DESCRIPTION_LENGTH:
        message = (
            f"The description has {len(description):,} characters, and other tools stop at "
            f"{limits.ADVISED_DESCRIPTION_LENGTH:,}. Shorten it to leave room in the catalog."
        )
        warnings.append(skill_md.warning(message, "description"))
    if root.path != SKILL_MD:
        warnings.append(f"{root.path}: The file was imported as {SKILL_MD}. Rename it.")
    warnings += [
        f"{printable(file.path)}: This is kept as a file of {name}, not as a skill of its own. "
        "Import its folder to make it one."
        for file in ordered
        if file.path != SKILL_MD and is_skill_md(basename(file.path))
    ]
    return Package(
        name=name,
        description=description,
        version=skill_md.version(),
        required_tools=skill_md.required_tools(),
        manifest=skill_md.manifest,
        body=skill_md.body,
        files=ordered,
        content_sha256=content_sha256(ordered),
        warnings=tuple(warnings),
    )


def build_agent_package(
    name: str, files: Mapping[str, str], *, previous: Sequence[PackageFile] = ()
) -> Package:
    """Validate the whole of an agent's package. `previous` is the live revision's files."""
    check_name(name)
    if _grew_past(limits.MAX_AGENT_FILES, len(files), lambda: len(previous)):
        message = f"The skill has {len(files):,} files. Use at most {limits.MAX_AGENT_FILES}."
        raise PackageError("too_many_files", message)
    before = {file.path: file for file in previous}
    written = [_text_file(path, text, before.get(path)) for path, text in files.items()]
    refuse_new_credentials(written, previous)
    size = _size(written)
    if _grew_past(limits.MAX_AGENT_PACKAGE_BYTES, size, lambda: _size(previous)):
        message = f"The skill has {size:,} bytes. Cut it to {limits.MAX_AGENT_PACKAGE_BYTES:,}."
        raise PackageError("package_too_large", message)

    package = build_package(written, folder=name)
    skill_md = read_skill_md(root_file(written))
    if skill_md.name != name:
        found = quoted(skill_md.name) if skill_md.name else "missing"
        message = f'The name in the front matter is {found}. Write "name: {name}".'
        raise skill_md.refusal("name_mismatch", message, "name")

    live = read_skill_md(root_file(previous)) if previous else None
    limit, length = limits.ADVISED_DESCRIPTION_LENGTH, len(package.description)
    if _grew_past(limit, length, lambda: len(live.description()) if live else 0):
        message = f"The description has {length:,} characters. Shorten it to {limit:,}."
        raise skill_md.refusal("description_too_long", message, "description")
    limit, tokens = limits.MAX_AGENT_BODY_TOKENS, count_tokens(package.body)
    if _grew_past(limit, tokens, lambda: count_tokens(live.body) if live else 0):
        message = (
            f"The body has {tokens:,} tokens. Shorten it to {limit:,}, "
            "or move details into other files of the skill."
        )
        raise PackageError("body_too_long", message, SKILL_MD, skill_md.body_line)
    return package


def renamed(files: Sequence[PackageFile], name: str) -> Package:
    """Return the package under another name, with as little else changed as can be."""
    check_name(name)
    package = build_package(files, folder=name)
    root = root_file(package.files)
    text = normalised_text(root)
    opening, closing = find_fences(text)
    manifest = package.manifest | {"name": name}

    def with_front_matter(front_matter: str) -> Package:
        new = text[: opening.end()] + front_matter + text[closing.start() :]
        if b"\r\n" in root.content:
            new = new.replace("\n", "\r\n")
        new_root = replace(root, content=new.encode())
        others = [file for file in package.files if file is not root]
        return build_package([new_root, *others, *credentials_in(files)])

    name_line = yaml.safe_dump({"name": name})
    old = text[opening.end() : closing.start()]
    edited, count = re.subn(r"(?m)^name *:.*\n(?:[ \t].*\n)*", name_line, old, count=1)
    with suppress(PackageError):
        copy = with_front_matter(edited if count else name_line + old)
        if copy.manifest == manifest:
            return copy
    # Front matter in flow style or with quoted keys has no name line to edit.
    dumped = yaml.dump(manifest, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
    return with_front_matter(dumped)


def root_file(files: Iterable[PackageFile]) -> PackageFile:
    for file in files:
        if is_skill_md(file.path):
            return file
    message = f"The skill has no {SKILL_MD}. Add one at the top of its folder."
    raise PackageError("skill_md_missing", message, SKILL_MD)


def _choose_name(skill_md: SkillMd, folder: str) -> str:
    for name in (skill_md.name, folder, slug(skill_md.name), slug(folder)):
        if is_valid_name(name):
            return name
    message = f'The skill has no usable name. Set "name:" in the front matter to {NAME_RULE}.'
    raise skill_md.refusal("name_invalid", message, "name")


def _name_warnings(skill_md: SkillMd, name: str, folder: str) -> list[str]:
    if not skill_md.name:
        message = f'The name is missing, so the skill is called {name}. Add "name: {name}".'
    elif skill_md.name != name:
        message = (
            f"The name {quoted(skill_md.name)} is not {NAME_RULE}, "
            f'so the skill is called {name}. Write "name: {name}".'
        )
    elif folder and folder != name:
        message = f"The skill is called {name}, unlike its folder {quoted(folder)}. Rename one."
    else:
        return []
    return [skill_md.warning(message, "name")]


def _grew_past(limit: int, now: int, before: Callable[[], int]) -> bool:
    return now > limit and now > before()


def _size(files: Sequence[PackageFile]) -> int:
    return sum(len(file.content) for file in files)


def _text_file(path: str, text: str, before: PackageFile | None) -> PackageFile:
    refuse_debris(path)
    if path != SKILL_MD and is_skill_md(path):
        message = f"The path is another spelling of {SKILL_MD}. Choose another."
        raise PackageError("path_clash", message, path)
    # An agent never sees a BOM, so sending back the text that it read is no change.
    if before and before.text == text:
        return PackageFile(path, before.content)
    if path != SKILL_MD and is_skill_md(basename(path)):
        message = (
            f"Coding agents take every {SKILL_MD} for a skill of its own. Choose another name."
        )
        raise PackageError("path_invalid", message, path)
    file = PackageFile(path, text.encode(errors="surrogatepass"))
    if file.text is None:
        raise not_text(file)
    return file
