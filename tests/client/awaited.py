"""The async classes behind blocking calls, so that one test covers both kinds."""

import inspect
from contextlib import contextmanager
from functools import partial

from anyio.from_thread import start_blocking_portal

from skillsplatform_client import AsyncClient, AsyncRun, AsyncSession


class Awaited:
    def __init__(self, portal, target):
        self._portal, self._target = portal, target

    @classmethod
    @contextmanager
    def client(cls, url, token):
        with start_blocking_portal() as portal, cls(portal, AsyncClient(url, token)) as client:
            yield client

    def __getattr__(self, name):
        member = getattr(self._target, name)
        if not inspect.ismethod(member):
            return member

        def call(*args, **kwargs):
            result = self._portal.call(partial(member, *args, **kwargs))
            is_async = isinstance(result, AsyncClient | AsyncSession | AsyncRun)
            return Awaited(self._portal, result) if is_async else result

        return call

    def __enter__(self):
        return self.__getattr__("__aenter__")()

    def __exit__(self, *details):
        return self.__getattr__("__aexit__")(*details)
