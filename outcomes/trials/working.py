"""A worker's turn at one answer: running it if it is the built-in runner's, then judging it."""

import logging
import traceback
from contextlib import suppress
from uuid import UUID

from accounts.errors import Refusal
from approvals.leases import LeaseLost
from approvals.reviews.work.faults import ModelFault
from outcomes.trials import builtin
from outcomes.trials.asking import Missing
from outcomes.trials.ending import settle
from outcomes.trials.judge import judge
from outcomes.trials.lease import FOR_A_RUNNER, AnswerLease, take_next, waiting
from outcomes.trials.models import Answer, Trial

logger = logging.getLogger(__name__)


def work_on(answer_id: UUID) -> None:
    """Safe to call any number of times, from any number of workers."""
    if lease := take_next(waiting().exclude(FOR_A_RUNNER).filter(pk=answer_id)):
        _attempt(lease)


def work_through(trial: Trial) -> Trial:
    """Do here and now all of a trial's work that is due. It comes back as it then is."""
    while lease := take_next(waiting().exclude(FOR_A_RUNNER).filter(trial=trial)):
        _attempt(lease)
    settle(Trial.objects.filter(pk=trial.pk))
    return Trial.objects.get(pk=trial.pk)


def _attempt(lease: AnswerLease) -> None:
    answer = lease.row
    with suppress(LeaseLost):
        try:
            if answer.status == Answer.Status.WANTED:
                builtin.run(lease)
            if answer.status == Answer.Status.GIVEN:
                judge(lease)
        except LeaseLost:
            raise
        except Missing as cause:
            lease.fail(str(cause))
        except ModelFault as fault:
            if fault.may_pass:
                lease.interrupt(str(fault), fault.wait)
            else:
                lease.fail(str(fault))
        except Refusal as refusal:
            lease.refused(refusal)
        except Exception as error:
            kind = type(error).__name__
            lease.interrupt(f"It failed with {kind}. The worker's log has the place.")
            # Without the error's own words, which may quote the case or the key.
            place = "".join(traceback.format_tb(error.__traceback__))
            logger.error("Trial %s raised %s at:\n%s", answer.trial_id, kind, place)
    settle(Trial.objects.filter(pk=answer.trial_id))
