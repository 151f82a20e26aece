"""Recognising text that an agent wrote, or that is quarantined, under another skill's name."""

from collections import defaultdict
from functools import cached_property
from uuid import UUID

from django.db.models import Q

from accounts.models import Tenant
from skills.models import Quarantine, Revision, Source

# An editor that adds or drops a last blank line moves the count by about this much.
_SLACK = 2


class Origins:
    """Bodies are compared, since a skill must be renamed before it can change its source."""

    def __init__(self, tenant: Tenant) -> None:
        self._tenant = tenant

    def warning(self, revision: Revision) -> str | None:
        sizes = range(revision.body_tokens - _SLACK, revision.body_tokens + _SLACK + 1)
        near = [pk for size in sizes for pk in self._by_size.get(size, ())]
        others = Revision.objects.filter(pk__in=near).exclude(skill=revision.skill_id)
        for other in others.select_related("skill").order_by("-id"):
            if other.body.split() != revision.body.split():
                continue
            if other.status == Revision.Status.QUARANTINED:
                return f"The body is that of {other}, whose quarantine does not cover this skill."
            return (
                f"The body is that of {other}, which an agent wrote. A person's skill is "
                "trusted, and reaches agents with no warning. Read every file first."
            )
        return None

    @cached_property
    def _by_size(self) -> dict[int, list[UUID]]:
        stopped = Quarantine.objects.filter(released_at=None).values("revision")
        revisions = Revision.objects.filter(
            Q(skill__source=Source.AGENT) | Q(pk__in=stopped), skill__tenant=self._tenant
        )
        by_size = defaultdict(list)
        for pk, size in revisions.values_list("pk", "body_tokens"):
            by_size[size].append(pk)
        return by_size
