"""How far a revision's content has reached: who read it, and what they proposed."""

from django.db.models import Exists, OuterRef, QuerySet

from approvals.models import Proposal
from skills.models import Revision
from skills.sessions.models import Load, Session


def first_reads(revision: Revision) -> QuerySet[Load]:
    """One load or download for each session that read the revision."""
    loads = _loads(revision)
    earlier = loads.filter(session=OuterRef("session"), sequence__lt=OuterRef("sequence"))
    return loads.filter(~Exists(earlier))


def proposals_by_readers(revision: Revision) -> QuerySet[Proposal]:
    """Those of its readers, and of their reviews, whose transcripts may quote it."""
    readers = _loads(revision).values("session")
    reviews = Session.objects.filter(parent__in=readers).values("id")
    # No condition on the tenant, which would lead the database through all of its proposals.
    return Proposal.objects.filter(session__in=readers.union(reviews))


def _loads(revision: Revision) -> QuerySet[Load]:
    return Load.objects.filter(
        revision__in=list(revision.same_content().values_list("pk", flat=True))
    )
