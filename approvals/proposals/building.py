"""Turning a model's arguments into a change, and the rules that every change passes."""

from collections.abc import Sequence

from accounts.models import Tenant
from approvals.diffs import Change, diff_files, unified
from approvals.models import Operation
from approvals.proposals.arguments import Arguments, replaced
from core.refusals import Refusal
from skills import store
from skills.models import Revision, Skill, Source
from skills.package import Package, PackageError, PackageFile, build_agent_package, is_valid_name
from skills.revisions import barred_by, fallback_for, invalid_package, refusing_invalid_packages

MAX_DIFF_BYTES = 256 * 1024


def build_change(tenant: Tenant, arguments: Arguments) -> Change:
    skill = _target(tenant, arguments)
    before = live_files(skill)
    if arguments.operation == Operation.ARCHIVE:
        assert skill is not None
        assert skill.live is not None
        change = change_to(skill, before, None, fallback=fallback_for(skill.live))
    else:
        change = change_to(skill, before, _package(arguments, before))
    require_readable(change)
    return change


def skill_named(tenant: Tenant, name: str) -> Skill | None:
    return tenant.skills.select_related("live").filter(name=name).first()


def live_files(skill: Skill | None) -> Sequence[PackageFile]:
    return store.read_files(skill.live) if skill and skill.live else ()


def change_to(
    skill: Skill | None,
    before: Sequence[PackageFile],
    package: Package | None,
    *,
    fallback: Revision | None = None,
    force: bool = False,
) -> Change:
    """Return the change to new content or, with no `package`, back to `fallback`."""
    if skill and package:
        _require_new_content(skill, package, force=force)
    after = package.files if package else store.read_files(fallback) if fallback else ()
    diffs = diff_files(before, after)
    return Change(skill, before, after, package, fallback, diffs, unified(diffs))


def require_whole_diff(change: Change) -> None:
    if omitted := next((diff for diff in change.diffs if diff.omitted), None):
        raise invalid(
            "diff_too_large",
            "The diff has no room for this file. Change fewer or smaller files at once, "
            "or have an admin import it.",
            omitted.path,
        )


def require_readable(change: Change) -> None:
    require_whole_diff(change)
    if (size := len(change.diff.encode())) > MAX_DIFF_BYTES:
        raise invalid(
            "diff_too_large",
            f"The diff is {size:,} bytes, and a person is asked to read at most "
            f"{MAX_DIFF_BYTES:,}. Propose a smaller change.",
        )


def require_expected(skill: Skill, expected: int | None, advice: str) -> None:
    live = skill.live.number if skill.live else 0
    if expected != live:
        now = f"{live}, not {expected}" if live else "none, so expected_revision must be 0"
        raise Refusal(
            "revision_conflict",
            f"The live revision of {skill} is {now}. {advice}",
            current_revision=live,
        )


def invalid(rule: str, message: str, path: str | None = None, line: int | None = None) -> Refusal:
    return invalid_package(PackageError(rule, message, path, line))


def _target(tenant: Tenant, arguments: Arguments) -> Skill | None:
    name = arguments.name
    if not is_valid_name(name) and arguments.operation == Operation.CREATE:
        return None  # The package's own rules say what is wrong with the name.
    skill = skill_named(tenant, name)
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
    if skill.live is None and arguments.operation != Operation.EDIT:
        raise Refusal(
            "revision_conflict",
            f"{skill} has no live revision. Only an edit with expected_revision 0 can add one.",
            current_revision=0,
        )
    advice = "Read it in a new session, and base the change on it."
    require_expected(skill, arguments.expected_revision, advice)
    return skill


def _package(arguments: Arguments, before: Sequence[PackageFile]) -> Package:
    if "SKILL.md" in (arguments.files or {}):
        raise invalid("path_clash", "Send SKILL.md as skill_md, not in files.", "SKILL.md")
    files = dict(arguments.files or {})
    if arguments.operation == Operation.PATCH:
        # An agent's files are all text, so decoding loses nothing.
        kept = replaced(before, arguments.replacements or ())
        files = {file.path: file.content.decode() for file in kept}
    if arguments.skill_md is not None:
        files["SKILL.md"] = arguments.skill_md
    with refusing_invalid_packages():
        return build_agent_package(arguments.name, files, previous=before)


def _require_new_content(skill: Skill, package: Package, *, force: bool) -> None:
    if skill.live and skill.live.content_sha256 == package.content_sha256:
        raise invalid("unchanged", "This is the live revision's content: there is no change.")
    if withdrawn := barred_by(skill, package.content_sha256, force=force):
        raise invalid(
            "withdrawn_content",
            f"This is the content of {withdrawn}, which was {withdrawn.status}. "
            "Do not propose it again.",
        )
