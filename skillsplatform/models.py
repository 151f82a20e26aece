"""What workers share about periodic jobs."""

from django.db import models


class PeriodicJob(models.Model):
    """Whichever worker moves `started_at` on runs the job."""

    task = models.CharField(max_length=200, primary_key=True)
    started_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.task
