"""Asking a model on an answer's behalf, within its deadline and its trial's cap."""

import time

from django.conf import settings
from django.db.models import F

from approvals.leases import RENEW_SECONDS
from approvals.reviews.work.conversation import Conversation, Reply
from outcomes.trials.ending import CAPPED
from outcomes.trials.lease import AnswerLease
from outcomes.trials.models import Trial


class Missing(Exception):
    """There will be no result, and trying again would not help."""


class Asker:
    def __init__(self, lease: AnswerLease, model: Conversation) -> None:
        self._lease = lease
        self._model = model
        self._deadline = time.monotonic() + settings.SKILLS_TRIAL_SECONDS
        self.tokens = 0

    def ask(self) -> Reply:
        if Trial.objects.filter(pk=self._lease.row.trial_id, tokens__gte=F("token_cap")).exists():
            raise Missing(CAPPED)
        reply = self._model.ask(self._patience)
        self._lease.spend(reply.tokens)
        self.tokens += reply.tokens
        # To ask again would keep only the answers that happen to end well.
        if reply.fault:
            raise Missing(str(reply.fault))
        return reply

    def _patience(self) -> float:
        self._lease.renew()
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise Missing(
                f"The model had not answered after {settings.SKILLS_TRIAL_SECONDS} s. "
                "For a slow model, raise SKILLS_TRIAL_SECONDS."
            )
        return min(left, RENEW_SECONDS)
