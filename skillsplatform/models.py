"""What workers share about periodic jobs."""

from django.db import models

from core.jobs import Scheduled


class PeriodicJob(Scheduled):
    """Whichever worker claims the row runs the job, and keeps the claim for the whole period."""

    task = models.CharField(max_length=200, primary_key=True)

    def __str__(self) -> str:
        return self.task
