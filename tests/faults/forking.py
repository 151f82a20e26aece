"""A web worker and a background worker that are back within a moment of being killed.

`serve` takes seconds to import its code. Here that is done once, and each life is a fork that
has no connection and has served nothing.
"""

import gc
import multiprocessing
import signal
from importlib import import_module

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connections
from django.urls import get_resolver
from django.utils import timezone
from django.utils.module_loading import import_string
from uvicorn import Server

from approvals.models import Proposal
from core.endpoints import judges_endpoint
from core.model_client import conversation
from learning.improvements.models import Candidate, Improvement
from outcomes.trials.models import Answer, OfferedSkill, Trial
from skills.drafts import SWEPT_AFTER, all_files
from skills.models import Draft, Examination
from skills.package import content_sha256
from skills.package.tokens import count_tokens
from skills.store import package_store
from skillsplatform.celery import app
from skillsplatform.integrations.models import Delivery
from skillsplatform.management.schema import prepare_database
from skillsplatform.models import PeriodicJob
from skillsplatform.serving.bridge import Bridge
from skillsplatform.serving.server import Address, configured
from skillsplatform.tasks import SCHEDULE
from tests.faults.suggesting import keep_suggesting

_SLOW_TO_IMPORT = (
    "celery.apps.worker",
    "celery.concurrency.thread",
    "celery.worker.consumer",
    "gepa",
    "kombu.transport.memory",
    "kombu.transport.redis",
    "outcomes.trials.working",
    "skillsplatform.clock",
    "skillsplatform.management.commands.worker",
    "uvloop",
)
_SWEEPS = [f"skillsplatform.tasks.discard_{each}_drafts" for each in ("folders", "abandoned")]


def serve_until_stopped(port, *to_suggest):
    """SIGUSR1 has the web worker killed and replaced, and SIGUSR2 both. SIGTERM ends all.

    The first SIGUSR2 starts them, and so must come once the port is free.
    """
    _load_the_code()
    orders = {signal.SIGUSR1, signal.SIGUSR2, signal.SIGTERM}
    signal.pthread_sigmask(signal.SIG_BLOCK, orders)
    living, listener = {"reviewer": _fork(keep_suggesting, *to_suggest)}, None
    print("Ready.", flush=True)
    try:
        while (order := signal.sigwait(orders)) != signal.SIGTERM:
            listener = listener or Address.claim("127.0.0.1", port).listener
            names = ["web", "background"] if order == signal.SIGUSR2 else ["web"]
            _kill([living.pop(name) for name in names if name in living])
            if order == signal.SIGUSR2:
                _let_time_pass()
                living["background"] = _fork(call_command, "worker")
            living["web"] = _fork(_serve, listener)
            print("Forked.", flush=True)
    finally:
        _kill(living.values())
    _check_the_drafts()


def _load_the_code():
    app.loader.import_default_modules()
    for name in _SLOW_TO_IMPORT:
        import_module(name)
    for name in settings.MIDDLEWARE:
        import_string(name)
    assert get_resolver().reverse_dict  # Compiles every route.
    settings.WHITENOISE_AUTOREFRESH = True  # Otherwise each life indexes every static file.
    for table in apps.get_models():
        table._meta.get_fields()
    prepare_database(upgrade=False)  # Imports the migrations, which a worker reads as it starts.
    count_tokens("")
    # Both clients read their descriptions of an API on first use.
    getattr(package_store(), "client", None)
    with conversation(judges_endpoint()) as model:
        model.begin("Be ready.", "Are you?")
        model.ask(lambda: 60)
    gc.freeze()


def _let_time_pass():
    """With both workers dead: every lease runs out, and the drafts are old enough to be swept."""
    now = timezone.now()
    for leased in (
        Answer.objects.filter(finished_at=None),
        Improvement.objects.filter(finished_at=None),
        Delivery.objects.filter(status=Delivery.Status.WAITING),
        Examination.objects.filter(sketch=None),
        PeriodicJob.objects.filter(task__in=_SWEEPS),
    ):
        leased.update(due_at=now, woken_at=None)
    Draft.objects.filter(created_at__gt=now - SWEPT_AFTER).update(created_at=now - SWEPT_AFTER)


def _check_the_drafts():
    """After a sweep, the drafts are just those that something needs, and each is whole."""
    _let_time_pass()
    for sweep in _SWEEPS:
        SCHEDULE[sweep].run()
    needed = {
        *Proposal.objects.values_list("draft", flat=True),
        *Candidate.objects.filter(number__gt=0).values_list("draft", flat=True),
    }
    assert set(Draft.objects.values_list("id", flat=True)) == needed
    assert not Trial.objects.exclude(status=Trial.Status.FINISHED).filter(in_search=False)
    assert not OfferedSkill.objects.filter(trial__kind=Trial.Kind.BRANCH, draft__isnull=False)
    for draft in Draft.objects.iterator():
        assert content_sha256(all_files(draft)) == draft.content_sha256


def _fork(function, *arguments):
    connections.close_all()
    process = multiprocessing.get_context("fork").Process(target=function, args=arguments)
    process.start()
    return process


def _kill(processes):
    for process in processes:
        process.kill()
    for process in processes:
        process.join()
        assert process.exitcode == -signal.SIGKILL, "A worker had ended by itself."


def _serve(listener):
    config = configured(lambda: Bridge(import_string(settings.WSGI_APPLICATION)), workers=1)
    Server(config).run([listener])
