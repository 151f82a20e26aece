"""A web worker and a background worker that are back within a moment of being killed.

`serve` takes seconds to import its code. Here that is done once, and each life is a fork that
has no connection and has served nothing.
"""

import gc
import multiprocessing
import signal
from importlib import import_module

from django.conf import settings
from django.core.management import call_command
from django.db import connections
from django.urls import get_resolver
from django.utils.module_loading import import_string
from uvicorn import Server

from skills.package.tokens import count_tokens
from skillsplatform.celery import app
from skillsplatform.serving.bridge import Bridge
from skillsplatform.serving.server import Address, configured

_SLOW_TO_IMPORT = (
    "celery.apps.worker",
    "outcomes.trials.working",
    "skillsplatform.integrations.webhooks.delivering",
)


def serve_until_stopped(port):
    """SIGUSR1 has the web worker killed and replaced, and SIGUSR2 both. SIGTERM ends all."""
    _load_the_code()
    orders = {signal.SIGUSR1, signal.SIGUSR2, signal.SIGTERM}
    signal.pthread_sigmask(signal.SIG_BLOCK, orders)
    order = None
    while order != signal.SIGTERM:
        if order != signal.SIGUSR1:
            background = _fork(call_command, "worker")
        web = _fork(_serve, port)
        print("Forked.", flush=True)
        order = signal.sigwait(orders)
        _kill(web)
        if order != signal.SIGUSR1:
            _kill(background)


def _load_the_code():
    app.loader.import_default_modules()
    for name in _SLOW_TO_IMPORT:
        import_module(name)
    assert get_resolver().reverse_dict  # Compiles every route.
    count_tokens("")
    connections.close_all()
    gc.freeze()


def _fork(function, *arguments):
    process = multiprocessing.get_context("fork").Process(target=function, args=arguments)
    process.start()
    return process


def _kill(process):
    process.kill()
    process.join()
    assert process.exitcode == -signal.SIGKILL, "A worker had ended by itself."


def _serve(port):
    config = configured(lambda: Bridge(import_string(settings.WSGI_APPLICATION)), workers=1)
    Server(config).run([Address.claim("127.0.0.1", port).listener])
