"""What the console remembers of the forms that were sent to it."""

from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """One form of one rendered page, sent with one content. None of that can be read from here."""

    id = models.CharField(primary_key=True, max_length=64)
    browser = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    sealed_reply = models.BinaryField(null=True, help_text="Null while it is being carried out.")

    class Meta:
        db_table = "console_press"

    def __str__(self) -> str:
        return self.id
