"""What a revision's files do: storing and reading the facts that `approvals.flags.facts` finds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypedDict
from uuid import UUID

from django.db import models
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.models import Tenant
from skills.models import Examination, Revision, Skill, StoredFact


class FactKind(models.TextChoices):
    SCRIPT = "script", "Has a script"
    ADDRESS = "address", "Names an address"
    TOOL = "tool", "Grants a tool"
    SHELL = "shell", "Runs shell at load"
    PLUGIN = "plugin", "Has hooks or plugin files"
    CREDENTIAL = "credential", "Has a likely credential"
    HIDDEN = "hidden", "Has hidden text"
    UNCHECKED = "unchecked", "Was not fully checked"


class Fact(TypedDict):
    """A kind and a subject, such as an address and its host, with the first place that has them."""

    kind: str
    subject: str
    path: str
    line: int | None


def store_facts(revision: Revision, facts: Iterable[Fact]) -> None:
    StoredFact.objects.bulk_create(StoredFact(revision=revision, **fact) for fact in facts)


def having_fact(kind: str) -> Q:
    """Return the filter for skills whose live revision has a fact of this kind, if one is given."""
    facts = StoredFact.objects.filter(revision=OuterRef("live"), kind=kind)
    return Q(Exists(facts)) if kind else Q()


def kinds_in(skills: Sequence[Skill]) -> dict[UUID | None, list[str]]:
    """Return the kinds of fact that the skills' live revisions have, by each revision's id."""
    facts = StoredFact.objects.filter(revision__in=[skill.live_id for skill in skills])
    rows = facts.values_list("revision", "kind").distinct()
    kinds: dict[UUID | None, list[str]] = defaultdict(list)
    for revision, kind in sorted(rows, key=lambda row: FactKind.values.index(row[1])):
        kinds[revision].append(kind)
    return kinds


def unexamined(tenant: Tenant, **lacking: bool) -> QuerySet[Examination]:
    """Return the live revisions' unfinished examinations, or those with `has_facts=False`."""
    waiting = Examination.objects.filter(sketch=None, **lacking)
    return waiting.filter(revision__skill__tenant=tenant, revision__skill__live=F("pk"))
