"""What workers share about periodic jobs."""

from datetime import timedelta

from django.db import models

CLOCK_SKEW = timedelta(minutes=1)
"""How far servers' clocks may differ. A time further ahead was written by a wrong one."""


class PeriodicJob(models.Model):
    """Whichever worker moves `started_at` on runs the job."""

    task = models.CharField(max_length=200, primary_key=True)
    started_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.task
