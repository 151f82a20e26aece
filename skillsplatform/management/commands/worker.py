import logging
import os
import warnings

from django.core.management import CommandError, CommandParser

from skillsplatform.management.base import PlatformCommand, number_between
from skillsplatform.serving.connections import watch_database
from skillsplatform.serving.startup import redis_warnings

logger = logging.getLogger(__name__)


class Command(PlatformCommand):
    help = "Run background reviews, trials and periodic jobs. Run as many workers as you like."
    upgrades_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--concurrency",
            type=number_between(1, 64),
            default=4,
            help="reviews at a time; default 4",
        )

    def run(self, *, concurrency: int) -> None:
        for warning in redis_warnings():
            logger.warning(warning)
        # Imported here, so that listing the commands does not wait for Celery.
        from celery.exceptions import SecurityWarning
        from celery.signals import setup_logging

        from skillsplatform.celery import app
        from skillsplatform.clock import start_clock
        from skillsplatform.tasks import finish_answers

        # With any receiver, Celery leaves logging as the settings made it.
        setup_logging.connect(lambda **_: None, weak=False)
        # Its warning about root recommends a flag that this command does not have.
        warnings.simplefilter("ignore", SecurityWarning)
        os.environ["CELERY_SKIP_CHECKS"] = "true"
        # Threads, since a review spends its time waiting for a model and keeps its own deadline.
        worker = app.Worker(
            pool="threads",
            concurrency=concurrency,
            quiet=True,
            redirect_stdouts=False,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        )
        watch_database()
        start_clock()
        worker.start()
        finish_answers()
        if worker.exitcode:
            raise CommandError("The worker stopped on an error. Its log has the cause.")
