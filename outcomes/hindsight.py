"""What a reviewer is told of how things turned out."""

from approvals.reviews.briefing import Hindsight
from outcomes.models import SUCCESS, Score
from outcomes.trials.requirement import verdicts_in_words
from skills.sessions.models import Run


def _score(run: Run) -> str:
    score = Score.objects.filter(run=run, name=SUCCESS).first()
    return f"{score.value:g} out of 1. {score.comment}".strip() if score else ""


HINDSIGHT = Hindsight(verdicts=verdicts_in_words, score=_score)
