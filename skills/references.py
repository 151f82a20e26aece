"""References to skills: `name` for the live revision, `name@7` for exactly that one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self, TypeVar
from uuid import UUID

from accounts.models import Tenant
from core.refusals import Refusal
from skills.entries import outlines
from skills.models import Revision, Skill
from skills.package import is_valid_name

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Reference:
    name: str
    number: int | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        name, at, digits = text.partition("@")
        numbered = digits.isascii() and digits.isdecimal() and len(digits) < 10 and int(digits) > 0
        if not is_valid_name(name) or (at and not numbered):
            raise Refusal(
                "invalid_request",
                f"{text[:80]!r} is not a reference. Write a skill's name, such as refunds, "
                "or a name and a revision, such as refunds@3.",
            )
        return cls(name, int(digits) if at else None)

    def __str__(self) -> str:
        return self.name if self.number is None else f"{self.name}@{self.number}"

    def unresolved(self, cause: str) -> Refusal:
        return Refusal("reference_unresolved", f"{self} {cause}", reference=str(self))

    def stands_for(self, *, live: T | None, pinned: T | None, status: str | None) -> T | Refusal:
        """Resolve the reference, given the skill's live revision, and the pin and its status.

        Callers read these as suits them, as rows or as ids.
        """
        if self.number is None:
            return live or self.unresolved(
                "has no live revision: each is archived or quarantined. "
                "Add a revision, pin one, or take the skill off the agent."
            )
        if pinned is None:
            return self.missing()
        if status == Revision.Status.QUARANTINED:
            return self.unresolved("is quarantined. Release it, or use another revision.")
        return pinned

    def missing(self) -> Refusal:
        return self.unresolved("does not exist. Check it, or import it.")


Resolved = dict[Reference, Revision | Refusal]
"""Each reference with its revision, or else the reason why it has none."""


def find_skill(tenant: Tenant, name: str) -> Skill:
    skill = tenant.skills.filter(name=name).first() if is_valid_name(name) else None
    if skill is None:
        raise Refusal("not_found", f"There is no skill {name[:80]!r} in {tenant}.")
    return skill


def find_revision(tenant: Tenant, reference: Reference) -> Revision:
    """Return the revision for a person, who may also look at a quarantined one."""
    skill = find_skill(tenant, reference.name)
    if reference.number is None:
        if skill.live is None:
            raise Refusal("not_found", f"{skill} has no live revision. Name one: {skill}@1.")
        return skill.live
    revision = skill.revisions.filter(number=reference.number).first()
    if revision is None:
        raise Refusal("not_found", f"There is no {reference}: the newest is {skill}@{skill.head}.")
    return revision


def revision_by_id(revision_id: UUID) -> Revision:
    """Return a revision with all that the package store needs, and without its body."""
    return Revision.objects.select_related("skill").defer("body").get(pk=revision_id)


def resolve(tenant: Tenant, references: Sequence[Reference]) -> list[Revision]:
    """Return what an agent with these references would get now, or a refusal of every failure."""
    resolved = resolve_each(tenant, references)
    return require_resolved([resolved[each] for each in references])


def require_resolved(outcomes: Sequence[T | Refusal]) -> list[T]:
    """Return the outcomes, or raise the first refusal among them with the details of them all."""
    if failures := [each for each in outcomes if isinstance(each, Refusal)]:
        detail = " ".join(each.detail for each in failures)
        raise Refusal(failures[0].code, detail, **failures[0].extra)
    return [each for each in outcomes if not isinstance(each, Refusal)]


def resolve_each(tenant: Tenant, references: Collection[Reference]) -> Resolved:
    """Return the outline of the revision that each reference gives, or why it gives none."""
    if not references:
        return {}
    skills = tenant.skills.filter(name__in=[reference.name for reference in references])
    live_ids = dict(skills.values_list("name", "live_id"))
    live = {r.skill.name: r for r in outlines(Revision.objects.filter(id__in=live_ids.values()))}
    exact = {}
    if pinned := [reference for reference in references if reference.number is not None]:
        found = Revision.objects.filter(
            skill__in=skills.filter(name__in=[reference.name for reference in pinned]),
            number__in=[reference.number for reference in pinned],
        )
        exact = {Reference(each.skill.name, each.number): each for each in outlines(found)}

    def one(reference: Reference) -> Revision | Refusal:
        if reference.name not in live_ids:
            return reference.missing()
        pin = exact.get(reference)
        return reference.stands_for(
            live=live.get(reference.name), pinned=pin, status=pin.status if pin else None
        )

    return {reference: one(reference) for reference in references}
