"""Writing a revision and changing its status. Imports, approvals and withdrawals end here."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, dataclass
from uuid import UUID

from django.db import transaction
from django.db.models import Case, OuterRef, Prefetch, QuerySet, Value, When
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from core.refusals import Refusal
from skills import store
from skills.drafts import as_revision, own_files
from skills.facts import store_facts
from skills.models import Draft, Examination, Revision, Skill
from skills.package import PackageError
from skills.package.skillmd import slug
from skills.search import fold_files, store_texts

SEARCHED_AT_ONCE_BYTES = 4 << 20
"""A worker stores a larger package's texts, which can take twenty times its size in memory."""


@dataclass(frozen=True, slots=True)
class Provenance:
    principal: str
    invocation_id: str = ""
    arguments_sha256: str = ""
    approver: str = ""
    run_id: str | None = None


def lock_skill(skill_id: UUID) -> Skill:
    return Skill.objects.select_for_update(no_key=True).get(pk=skill_id)


def lock_skills(tenant: Tenant, names: Collection[str]) -> QuerySet[Skill]:
    """Return the skills that have these names. Reading the result locks them, in order."""
    return tenant.skills.filter(name__in=names).order_by("name").select_for_update(no_key=True)


def claim_skills(tenant: Tenant, wanted: Sequence[Skill]) -> dict[str, Skill]:
    """Lock skills by name, saving each whose name is free. Another may differ in its source."""
    Skill.objects.bulk_create(wanted, ignore_conflicts=True)
    live = Prefetch("live", Revision.objects.defer("body", "manifest", "files"))
    locked = lock_skills(tenant, [each.name for each in wanted]).prefetch_related(live)
    return {skill.name: skill for skill in locked}


def write_revisions(
    actor: Actor, drafts: Mapping[Skill, Draft], provenance: Provenance, *, in_bulk: bool = False
) -> list[Revision]:
    """Make each counted draft the next revision of its locked skill, and the live one.

    `in_bulk` says that each went through `write_early`, and leaves their facts and texts to a
    worker. Many revisions then take no more statements than one.
    """
    _require_no_namesakes([skill for skill in drafts if skill.owner_id and not skill.head])
    revisions = [_next_revision(skill, draft, provenance) for skill, draft in drafts.items()]
    early = in_bulk and store.takes_archives_early()
    for revision in revisions:
        store.write_archive(revision, bytes(drafts[revision.skill].archive), if_changed=early)
    Revision.objects.bulk_create(revisions)
    Examination.objects.bulk_create(
        [Examination(revision=r) if in_bulk else _examined(r, drafts[r.skill]) for r in revisions]
    )
    newest = Revision.objects.filter(skill=OuterRef("pk")).order_by("-number")[:1]
    for owner_id in {skill.owner_id for skill in drafts}:
        Skill.objects.filter(pk__in=[s.pk for s in drafts if s.owner_id == owner_id]).update(
            owner=owner_id,
            head=newest.values("number"),
            live=newest.values("pk"),
            live_description=newest.values("description"),
        )
    for each in revisions:
        skill = each.skill
        skill.head, skill.live, skill.live_description = each.number, each, each.description
    written = {str(each): {"content_sha256": each.content_sha256} for each in revisions}
    audit.record_each(actor, "revision.written", written)
    return revisions


def write_early(skill: Skill, draft: Draft) -> None:
    """Store the archive of a skill's next revision, so that no long transaction waits for a disk.

    An unsaved skill needs no lock, since nobody else knows its id.
    """
    if store.takes_archives_early():
        with transaction.atomic() if skill.head else nullcontext():
            skill = lock_skill(skill.pk) if skill.head else skill
            store.write_archive(Revision(skill=skill, number=skill.head + 1), bytes(draft.archive))


def _next_revision(skill: Skill, draft: Draft, provenance: Provenance) -> Revision:
    revision = as_revision(draft)
    revision.skill, revision.number = skill, skill.head + 1
    for field, value in asdict(provenance).items():
        setattr(revision, field, value)
    return revision


def _examined(revision: Revision, draft: Draft) -> Examination:
    """Store the revision's texts and any facts that its draft has, and return the record of it."""
    facts = (draft.counted or {}).get("facts")
    store_facts(revision, facts or ())
    if is_small := sum(file["size"] for file in revision.files) <= SEARCHED_AT_ONCE_BYTES:
        store_texts(revision, fold_files(own_files(draft)))
    return Examination(revision=revision, has_texts=is_small, has_facts=facts is not None)


def _require_no_namesakes(skills: Sequence[Skill]) -> None:
    """Refuse a team's new skill the name that holds the own cases of an agent outside the team."""
    owners = {skill.name: skill.owner_id for skill in skills}
    for agent, owner_id in skills[0].tenant.agents.values_list("name", "owner") if skills else ():
        if owners.get(slug(agent), owner_id) != owner_id:
            raise Refusal(
                "name_taken",
                f"An agent outside this team is called {agent}, and a skill of that name would "
                "share its cases. Choose another name.",
            )


def mark_archived(*, actor: Actor, revision: Revision, invocation_id: str = "") -> None:
    """Archive a revision whose skill is locked, for an actor who has been checked."""
    revision.archived_at = timezone.now()
    revision.archived_by = actor.name
    revision.archive_invocation_id = invocation_id
    save_status(revision, "archived_at", "archived_by", "archive_invocation_id")
    audit.record(actor, "revision.archived", revision)


def archive_all(*, actor: Actor, skills: Sequence[Skill], invocation_id: str) -> list[str]:
    """Archive every revision of locked skills. Return the names of the skills that had any left."""
    left = Revision.objects.filter(skill__in=skills, archived_at=None)
    references = list(left.order_by("skill__name", "number").values_list("skill__name", "number"))
    active = When(status=Revision.Status.ACTIVE, then=Value(Revision.Status.ARCHIVED.value))
    left.update(
        status=Case(active, default="status"),
        archived_at=timezone.now(),
        archived_by=actor.name,
        archive_invocation_id=invocation_id,
    )
    Skill.objects.filter(pk__in=[each.pk for each in skills]).update(live=None, live_description="")
    for skill in skills:
        skill.live, skill.live_description = None, ""
    audit.record_each(actor, "revision.archived", {f"{name}@{n}": {} for name, n in references})
    return list(dict.fromkeys(name for name, _ in references))


def save_status(revision: Revision, *other_fields: str) -> None:
    """Derive the revision's status from its markers, and from that the skill's live revision."""
    if revision.quarantines.filter(released_at=None).exists():
        revision.status = Revision.Status.QUARANTINED
    elif revision.archived_at is not None:
        revision.status = Revision.Status.ARCHIVED
    else:
        revision.status = Revision.Status.ACTIVE
    revision.save(update_fields=["status", *other_fields])
    skill, live = revision.skill, active_revisions(revision.skill).first()
    skill.live, skill.live_description = live, live.description if live else ""
    skill.save(update_fields=["live", "live_description"])


def active_revisions(skill: Skill) -> QuerySet[Revision]:
    """Return the revisions that a bare name may resolve to, newest first."""
    return skill.revisions.filter(status=Revision.Status.ACTIVE).order_by("-number")


def fallback_for(revision: Revision) -> Revision | None:
    """Return what would be live if `revision` were withdrawn."""
    return active_revisions(revision.skill).exclude(pk=revision.pk).first()


def barred_by(skill: Skill, content_sha256: str, *, force: bool = False) -> Revision | None:
    """Return the archived or quarantined revision that keeps this content from being written.

    This is the rule on withdrawn content: it returns to its skill only by `force`.
    """
    if force:
        return None
    withdrawn = skill.revisions.exclude(status=Revision.Status.ACTIVE)
    return withdrawn.filter(content_sha256=content_sha256).order_by("-number").first()


def invalid_package(error: PackageError) -> Refusal:
    return Refusal("invalid_package", str(error), rule=error.rule, path=error.path, line=error.line)


@contextmanager
def refusing_invalid_packages() -> Iterator[None]:
    """Turn a package's broken rule into the refusal that names it."""
    try:
        yield
    except PackageError as error:
        raise invalid_package(error) from error
