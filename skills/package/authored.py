"""The stricter rules for a package that an agent writes. An agent can read a refusal and retry."""

from collections.abc import Callable, Mapping, Sequence

from . import limits
from .build import Package, build_package, root_file
from .credentials import refuse_new_credentials
from .errors import PackageError, quoted
from .files import SKILL_MD, PackageFile
from .names import check_name
from .paths import is_debris, is_skill_md
from .skillmd import not_text, read_skill_md
from .tokens import count_tokens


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


def _grew_past(limit: int, now: int, before: Callable[[], int]) -> bool:
    return now > limit and now > before()


def _size(files: Sequence[PackageFile]) -> int:
    return sum(len(file.content) for file in files)


def _text_file(path: str, text: str, before: PackageFile | None) -> PackageFile:
    if is_debris(path):
        message = "The path is reserved for files that tools leave behind. Choose another."
        raise PackageError("path_invalid", message, path)
    if path != SKILL_MD and is_skill_md(path):
        message = f"The path is another spelling of {SKILL_MD}. Choose another."
        raise PackageError("path_clash", message, path)
    # An agent never sees a BOM, so sending back the text that it read is no change.
    if before and before.text == text:
        return PackageFile(path, before.content)
    file = PackageFile(path, text.encode(errors="surrogatepass"))
    if file.text is None:
        raise not_text(file)
    return file
