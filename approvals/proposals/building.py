"""Turning arguments into a change that could be approved."""

from collections.abc import Mapping, Sequence

from accounts.errors import Refusal
from accounts.models import Tenant
from approvals.inspection.changes import Change
from approvals.inspection.diffs import diff_files, unified
from approvals.models import Operation
from approvals.proposals.arguments import Arguments
from skills import store
from skills.models import Skill, Source
from skills.package import Package, PackageError, PackageFile, build_agent_package, is_valid_name
from skills.revisions import fallback_for, invalid_package, withdrawn_twin

MAX_DIFF_BYTES = 256 * 1024


def build_change(tenant: Tenant, arguments: Arguments) -> Change:
    skill = _target(tenant, arguments)
    live = skill.live if skill else None
    before = store.read_files(live) if live else ()
    package = fallback = None
    if arguments.operation == Operation.ARCHIVE:
        assert live is not None
        fallback = fallback_for(live)
        after = store.read_files(fallback) if fallback else ()
    else:
        package = _package(arguments, before)
        after = package.files
        if skill:
            _require_new_content(skill, package)
    diffs = diff_files(before, after)
    diff = unified(diffs)
    if (size := len(diff.encode())) > MAX_DIFF_BYTES:
        raise _invalid(
            "diff_too_large",
            f"The diff is {size:,} bytes, and a person is asked to read at most "
            f"{MAX_DIFF_BYTES:,}. Propose a smaller change.",
        )
    return Change(skill, before, after, package, fallback, diffs, diff)


def as_texts(files: Sequence[PackageFile]) -> dict[str, str]:
    """An agent's files are all text, so this loses nothing."""
    return {file.path: file.content.decode() for file in files}


def as_files(texts: Mapping[str, str]) -> list[PackageFile]:
    return [PackageFile(path, text.encode()) for path, text in sorted(texts.items())]


def _target(tenant: Tenant, arguments: Arguments) -> Skill | None:
    name = arguments.name
    if not is_valid_name(name) and arguments.operation == Operation.CREATE:
        return None  # The package's own rules say what is wrong with the name.
    skill = tenant.skills.select_related("live").filter(name=name).first()
    if arguments.operation == Operation.CREATE:
        if skill:
            advice = "Patch it" if skill.source == Source.AGENT else "It is a person's: use it"
            raise Refusal("name_taken", f"The skill {name} exists. {advice}, or pick another name.")
        return None
    if skill is None:
        raise Refusal("not_found", "There is no skill of that name. Use create to propose one.")
    if skill.source != Source.AGENT:
        raise Refusal(
            "source_not_agent",
            f"The source of {name} is {skill.source}, and agents change only skills that agents "
            "wrote. Tell the user what should change.",
        )
    _require_expected(skill, arguments)
    return skill


def _require_expected(skill: Skill, arguments: Arguments) -> None:
    if skill.live is None:
        if arguments.operation != Operation.EDIT or arguments.expected_revision != 0:
            raise Refusal(
                "revision_conflict",
                f"{skill} has no live revision. Only an edit with expected_revision 0 can add one.",
                current_revision=0,
            )
    elif arguments.expected_revision != skill.live.number:
        raise Refusal(
            "revision_conflict",
            f"The live revision of {skill} is {skill.live.number}, not "
            f"{arguments.expected_revision}. Read it in a new session, and base the change on it.",
            current_revision=skill.live.number,
        )


def _package(arguments: Arguments, before: Sequence[PackageFile]) -> Package:
    assert arguments.skill_md is not None
    given = arguments.files or {}
    if "SKILL.md" in given:
        raise _invalid("path_clash", "Send SKILL.md as skill_md, not in files.", "SKILL.md")
    others = as_texts(before) if arguments.operation == Operation.PATCH else given
    try:
        files = {**others, "SKILL.md": arguments.skill_md}
        return build_agent_package(arguments.name, files, previous=before)
    except PackageError as error:
        raise invalid_package(error) from error


def _require_new_content(skill: Skill, package: Package) -> None:
    if skill.live and skill.live.content_sha256 == package.content_sha256:
        raise _invalid("unchanged", "This is the live revision's content: there is no change.")
    if twin := withdrawn_twin(skill, package.content_sha256):
        raise _invalid(
            "withdrawn_content",
            f"This is the content of {twin}, which was {twin.status}. Do not propose it again.",
        )


def _invalid(rule: str, message: str, path: str | None = None) -> Refusal:
    return invalid_package(PackageError(rule, message, path=path))
