"""Which revisions a `success` score speaks of."""

from django.db.models import Max, Min, Q

from outcomes.models import Score, ScoredUse
from outcomes.usage.counting import is_conversation
from skills.models import Skill
from skills.sessions.models import Run

WORST_SHOWN = 10


def file_under_revisions(score: Score, *, corrected: bool) -> None:
    """The daily counts take it in later. As they do, it counts only a load's first ended run."""
    if corrected:
        score.uses.update(value=score.value, due=Q(day__isnull=False))
        return
    run, session = score.run, score.run.session
    if run.status not in Run.ENDED:
        return
    earlier = session.runs.filter(status__in=Run.ENDED, id__lt=run.id)
    previous = earlier.aggregate(at=Max("created_at"))["at"]
    loads = session.loads.filter(
        is_conversation("session__"), revision__isnull=False, created_at__lte=run.created_at
    )
    loaded = loads.values_list("revision__skill", "revision").annotate(Min("created_at"))
    uses = []
    for skill, revision, loaded_at in loaded:
        counts = previous is None or previous < loaded_at
        uses.append(
            ScoredUse(
                score=score,
                skill_id=skill,
                revision_id=revision,
                value=score.value,
                completed=run.status == Run.Status.COMPLETED,
                day=run.created_at.date() if counts else None,
                due=counts,
            )
        )
    ScoredUse.objects.bulk_create(uses)


def worst_scored(skill: Skill) -> list[ScoredUse]:
    """Lowest first, and then newest. A run with full marks is nobody's worst."""
    uses = ScoredUse.objects.filter(skill=skill, value__lt=1).order_by("value", "-id")
    light = ("revision__body", "revision__files", "revision__manifest")
    return list(uses.select_related("score__run", "revision").defer(*light)[:WORST_SHOWN])
