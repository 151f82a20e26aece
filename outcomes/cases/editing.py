"""The cases that judge a skill: gathering them, changing them, and keeping one from a real run."""

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, count
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Sum
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Team, Tenant
from accounts.permissions import SOMETHING, Action, may, require
from accounts.tenants import lock_tenant
from approvals.models import Proposal
from core import memory
from core.refusals import Confirm, Refusal, unasked
from outcomes.cases.models import AddedCase
from outcomes.cases.sheets import SheetReading
from skills import store
from skills.models import FEW_LISTS, Revision, Skill, Source
from skills.package import PackageFile, is_valid_name
from skills.package.cases import Case
from skills.package.evals import Reading, holds_cases, read_document, read_json, read_skill
from skills.package.limits import MAX_CASES, MAX_CASES_BYTES, MIB
from skills.package.skillmd import NAME_RULE, slug
from skills.sessions.access import lock_session
from skills.sessions.models import Run, Transcript

MOST_PROBLEMS_NAMED = 10
MAX_GATHERED_BYTES = 2 * MAX_CASES_BYTES


@dataclass(frozen=True, slots=True)
class Held:
    """A case, and where it is held."""

    name: str
    case: Case
    added: AddedCase | None = field(default=None, compare=False)

    @property
    def origin(self) -> str:
        return "run" if self.run_id else "added" if self.added else "skill"

    @property
    def run_id(self) -> int | None:
        """The key of the run that it was kept from. Any copy of it must be erased with that run."""
        return self.added.run_id if self.added else None


def cases_for(tenant: Tenant, *names: str) -> tuple[Held, ...]:
    """Return the cases that a trial runs. A case that is held twice comes once."""
    distinct: dict[str, Held] = {}
    size = 0
    for name in names:
        for each in held_for(tenant, name, read_live(tenant, name)):
            if distinct.setdefault(each.case.digest, each) is each:
                size += each.case.size
        if name != names[0]:
            require_few_bytes(size)
    return tuple(distinct.values())


def require_few_bytes(size: int) -> None:
    """Refuse to gather more of several skills' cases than one skill can have."""
    if size > MAX_GATHERED_BYTES:
        raise Refusal(
            "too_large",
            f"These skills have over {MAX_GATHERED_BYTES // MIB} MiB of cases, which is too much "
            "to try at once. Try them on an agent that has fewer.",
        )
    memory.expect(8 * size)


def digest_of(cases: Iterable[Held]) -> str:
    return hashlib.sha256("".join(sorted(each.case.digest for each in cases)).encode()).hexdigest()


def names_with_cases(tenant: Tenant, names: Collection[str]) -> set[str]:
    """Return those of the names that may have cases, without opening any package."""
    found = set(tenant.cases.filter(name__in=names).values_list("name", flat=True).distinct())
    listed = tenant.skills.filter(name__in=names).values_list("name", "live__files")
    for name, files in listed.iterator(FEW_LISTS):
        if any(holds_cases(file["path"]) for file in files or ()):
            found.add(name)
    return found


def held_for(tenant: Tenant, name: str, live: Reading) -> list[Held]:
    added = tenant.cases.filter(name=name)
    memory.expect(16 * added.aggregate(size=Sum("size", default=0))["size"])
    return [*(Held(name, case) for case in live.cases), *(Held(name, r.case, r) for r in added)]


def read_live(tenant: Tenant, name: str) -> Reading:
    revision = _persons_revision(tenant, name)
    if revision is None or not any(holds_cases(file["path"]) for file in revision.files):
        return Reading()
    return read_skill(store.read_files(revision), name)


def exported(tenant: Tenant, name: str, *, only_added: bool = False) -> dict[str, object]:
    """Return a name's cases as an evals.json. Erasure cannot reach a file, so none is a run's."""
    added = [row.case for row in tenant.cases.filter(name=name, run=None)]
    digests, ids = {case.digest for case in added}, {case.id for case in added}
    own = []
    for case in () if only_added else read_live(tenant, name).cases:
        if case.digest not in digests:
            labels = chain([case.id], (f"skill-{number}" for number in count(1)))
            own.append(replace(case, id=next(label for label in labels if label not in ids)))
            ids.add(own[-1].id)
    return {"skill_name": name, "evals": [case.as_json() for case in [*own, *added]]}


def replace_cases(
    *,
    actor: Actor,
    name: str,
    document: object,
    may_remove: bool | None = None,
    confirm: Confirm = unasked,
) -> tuple[Reading, int]:
    """Make a sheet, or an evals.json as bytes or parsed, the name's added cases: all or none.

    Returns what was read, and how many added cases were removed because the file lacks them.
    Unless `may_remove` says otherwise, only a file that has cases may remove any. Cases that were
    kept from runs stay as they are.
    """
    require_cases(actor, Action.MANAGE_CASES, name)
    files = _persons_files(actor.tenant, name)
    read: Reading
    if isinstance(document, SheetReading):
        read = document
    elif isinstance(document, bytes):
        read = read_json(document, files, name=name, whole=True)
    else:
        read = read_document(document, files, name=name, whole=True)
    cases = require_whole(read)
    with transaction.atomic():
        lock_tenant(actor.tenant)
        confirm()
        rows = actor.tenant.cases.filter(name=name)
        # Locked, or saving one that an erasure had just deleted would write it again.
        before = {row.label: row for row in rows.select_for_update()}
        spared = [label for label, row in before.items() if _spares(read, row.case)]
        lacking = rows.filter(run=None).exclude(label__in=[*spared, *(case.id for case in cases)])
        if not (cases if may_remove is None else may_remove) and (count := lacking.count()):
            raise Refusal(
                "invalid_request",
                f"Nothing was changed: the file would remove {count} of the cases added to {name}. "
                + ("Send remove_all: true" if may_remove is None else "Allow that below")
                + " if you mean it.",
            )
        removed, _ = lacking.delete()
        changed = [case for case in cases if case.id not in before or before[case.id].case != case]
        for case in changed:
            if case.id in before and before[case.id].run_id:
                raise Refusal(
                    "invalid_request",
                    f"Nothing was changed: {case.id} is the id of a case that was kept from a run, "
                    "which no file can change. Give the file's case another id.",
                )
            _write(actor, before.get(case.id) or AddedCase(tenant=actor.tenant, name=name), case)
        _require_room(actor.tenant, name)
        if changed or removed:
            audit.record(actor, "case.set_replaced", name, written=len(changed), removed=removed)
    return read, removed


@transaction.atomic
def add_case(*, actor: Actor, name: str, case: Case, run: Run | None = None) -> AddedCase:
    """Add a case under the next free id. With `run`, it is erased when that run is."""
    require_cases(actor, Action.ADD_CASES, name)
    if run and not lock_session(run.session_id, tenant=actor.tenant, erased_at=None):
        raise Refusal("not_found", "That run has been erased, so it cannot be kept.")
    lock_tenant(actor.tenant)
    taken = set(actor.tenant.cases.filter(name=name).values_list("label", flat=True))
    # A file's ids are mostly numbers, and one that met this id would overwrite the case.
    prefix = "kept" if run else "drafted" if case.model_written else "added"
    labels = (f"{prefix}-{number}" for number in count(1))
    label = next(label for label in labels if label not in taken)
    row = AddedCase(tenant=actor.tenant, name=name, run=run)
    _write(actor, row, replace(case, id=label))
    _require_room(actor.tenant, name)
    audit.record(actor, "case.added", name, session_id=run.session_id if run else None, case=row.id)
    return row


@transaction.atomic
def change_case(*, actor: Actor, case_id: UUID, case: Case, expected: str) -> AddedCase:
    """Change an added case. `expected` is the `version` that the person started from."""
    row = _own(actor, case_id, expected)
    _write(actor, row, replace(case, id=row.label))
    _require_room(actor.tenant, row.name)
    audit.record(actor, "case.changed", row.name, case=row.id)
    return row


@transaction.atomic
def remove_case(*, actor: Actor, case_id: UUID, expected: str | None = None) -> None:
    row = _own(actor, case_id, expected)
    audit.record(actor, "case.removed", row.name, case=row.id)
    row.delete()


def holders_of(tenant: Tenant, name: str) -> list[Team | None]:
    """Return the owners of all that a name's cases judge, with None for what roles govern.

    They judge a skill, or else the proposals to create it. An agent's own cases are evidence for
    the gate, so they are no team's.
    """
    judged: list[Skill | Proposal] = [*tenant.skills.filter(name=name).select_related("owner")]
    judged = judged or [*tenant.proposals.pending().filter(name=name).select_related("owner")]
    holders = list(dict.fromkeys(each.owner for each in judged)) or [None]
    if None not in holders and name in map(slug, tenant.agents.values_list("name", flat=True)):
        holders.append(None)
    return holders


def require_cases(actor: Actor, action: Action, name: str) -> None:
    """Require that the actor may do the action to the cases of a name."""
    require(actor, action, SOMETHING)
    require_skill_name(name)
    for holder in holders_of(actor.tenant, name):
        require(actor, action, holder)


def may_change(actor: Actor, row: AddedCase, holders: Iterable[Team | None]) -> bool:
    return all(may(actor, Action.MANAGE_CASES, holder or row) for holder in holders)


def require_skill_name(name: str) -> None:
    if not is_valid_name(name):
        raise Refusal("invalid_request", f"A skill's name is {NAME_RULE}; {name[:80]!r} is not.")


@dataclass(frozen=True, slots=True)
class CaseFromRun:
    """What a run gives the form for keeping it as a case."""

    names: list[str]
    """The skills that it may be a case for, likeliest first."""
    prompt: str
    answer: str
    """Both are masked, as the transcript is, and empty if there is none."""


def offer_of(run: Run) -> CaseFromRun:
    transcript = Transcript.objects.filter(run=run).first()
    entries = transcript.entries if transcript else []
    asked = [entry["text"] for entry in entries if entry["role"] in {"user", "human"}]
    said = [entry["text"] for entry in entries if entry["role"] in {"assistant", "model", "ai"}]
    session = run.session
    read = session.loads.exclude(revision=None).order_by("sequence")
    proposed = session.tenant.proposals.pending().filter(
        session__in=[session, *session.children.all()]
    )
    offered = session.catalog.pins.exclude(revision=None)
    names = [row.name for rows in (proposed, read, offered) for row in rows]
    return CaseFromRun(list(dict.fromkeys(names)), "\n\n".join(asked), said[-1] if said else "")


def _spares(read: Reading, case: Case) -> bool:
    """Return whether a file leaves a case that it lacks, because it holds cases of another kind."""
    kinds = {each.selection_only for each in read.cases}
    if isinstance(read, SheetReading):
        return case.model_written or case.selection_only not in kinds
    return kinds == {True} and not case.selection_only


def _persons_files(tenant: Tenant, name: str) -> dict[str, PackageFile]:
    """Return the files that an added case may name by their path."""
    revision = _persons_revision(tenant, name)
    return {file.path: file for file in store.read_files(revision)} if revision else {}


def _persons_revision(tenant: Tenant, name: str) -> Revision | None:
    """Return the live revision if people wrote it, since a model must not set its own test."""
    skill = tenant.skills.select_related("live").filter(name=name, source=Source.OPERATOR).first()
    return skill.live if skill else None


def require_whole(reading: Reading) -> tuple[Case, ...]:
    """Return the cases that were read, or refuse with the first problems if any was left out."""
    if not reading.is_whole:
        problems = reading.problems
        more = len(problems) - MOST_PROBLEMS_NAMED
        rest = [f"There are {more} more."] if more > 0 else []
        raise Refusal("invalid_request", " ".join([*problems[:MOST_PROBLEMS_NAMED], *rest]))
    return reading.cases


def _own(actor: Actor, case_id: UUID, expected: str | None) -> AddedCase:
    require(actor, Action.ADD_CASES, SOMETHING)
    lock_tenant(actor.tenant)
    row = actor.tenant.cases.select_for_update().filter(pk=case_id).first()
    if row is None:
        raise Refusal("not_found", "There is no such case. It may have been removed or erased.")
    require_cases(actor, Action.ADD_CASES, row.name)
    if not may_change(actor, row, holders_of(actor.tenant, row.name)):
        raise Refusal("role_missing", f"Only {row.author} or an admin can change this case.")
    if expected not in {None, row.version}:
        raise Refusal(
            "revision_conflict",
            f"Nothing was done: {row.author} changed this case after you opened it.",
        )
    return row


def _write(actor: Actor, row: AddedCase, case: Case) -> None:
    if row.content and row.case.model_written:  # No edit or upload takes the mark away.
        case = replace(case, model_written=True)
    row.label, row.content, row.size, row.case = case.id, case.as_json(), case.size, case
    row.author, row.changed_at = actor.name, timezone.now()
    row.save()


def _require_room(tenant: Tenant, name: str) -> None:
    held = tenant.cases.filter(name=name).aggregate(count=Count("id"), size=Sum("size", default=0))
    if held["count"] > MAX_CASES or held["size"] > MAX_CASES_BYTES:
        raise Refusal(
            "too_large",
            f"A name can be given {MAX_CASES} cases, of {MAX_CASES_BYTES // MIB} MiB in all. "
            f"Remove some from {name} first.",
        )
