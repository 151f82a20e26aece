"""The sender: the process that does, after a hook, all that a host must not wait for."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import Timeout

from skillsctl.credentials import Login
from skillsctl.errors import EXPECTED, Failure, explain
from skillsctl.hosts.collecting import collect
from skillsctl.hosts.connections import (
    Connection,
    Health,
    connections,
    find_connection,
    lock_named,
    turn_at,
)
from skillsctl.hosts.logins import confirm_tenant, login_for
from skillsctl.hosts.outbox import OUTBOX, deliver, expire
from skillsctl.hosts.spool import EVENTS, SYNCS_WANTED
from skillsctl.server import Server
from skillsctl.syncing.offers import all_syncs
from skillsctl.syncing.sync import sync

TIMEOUT = 10


def send_in_background(host: str) -> None:
    """Senders do not queue up: one that finds another at work leaves its events to that one."""
    with suppress(Timeout):
        while True:
            with lock_named(f"{host}-sender").acquire(blocking=False), turn_at(host):
                if not (connection := find_connection(host)):
                    return
                send(connection)
            if not (connection.files(EVENTS) or connection.files(SYNCS_WANTED)):
                return


def send_what_waits() -> None:
    """For every host, and in the foreground. A sender that is stuck keeps its reports."""
    for host in [connection.host for connection in connections()]:
        with suppress(Failure), turn_at(host):
            if connection := find_connection(host):
                send(connection)


def send(connection: Connection) -> None:
    """One round, under the host's lock. What stops it is kept for `status`."""
    with _health_of(connection) as health:
        collect(connection, health)
        expire(connection, health)
        try:
            with _answering_hooks(connection) as sync_wanted:
                login = login_for(connection)
                confirm_tenant(connection, login)
                if sync_wanted:
                    _sync(connection, login)
            if connection.files(OUTBOX):
                with Server(login, timeout=TIMEOUT, retries=1) as server:
                    deliver(connection, health, server)
        except EXPECTED as error:
            health.stalled = explain(error)


def _sync(connection: Connection, login: Login) -> None:
    """Sync every folder of the connection's tenant, starting with its own agent's."""
    wanted = {connection.agent: [Path(connection.folder)]}
    for last in all_syncs():
        if last.url == login.url:
            wanted.setdefault(last.agent, [])
    for agent, folders in wanted.items():
        with suppress(*EXPECTED):  # A sync keeps its own failure for `status`.
            sync(
                agent,
                folders,
                login=login,
                timeout=TIMEOUT,
                retries=0,
                all_of_tenant=connection.tenant,
            )


@contextmanager
def _answering_hooks(connection: Connection) -> Iterator[bool]:
    """A hook that waits for a sync goes on when its file does."""
    wanted = connection.files(SYNCS_WANTED)
    try:
        yield bool(wanted)
    finally:
        for path in wanted:
            path.unlink()


@contextmanager
def _health_of(connection: Connection) -> Iterator[Health]:
    health = Health.of(connection)
    health.stalled = ""
    try:
        yield health
    except Exception as error:  # Nobody sees this process's traceback.
        health.stalled = f"The sender stopped: {error!r}"
        raise
    finally:
        health.save(connection)
