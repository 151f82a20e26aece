"""Scoring a conversation's latest run."""

import os
from typing import Any

from skillsctl.errors import Failure
from skillsctl.hosts.connections import Connection, connections, turn_at
from skillsctl.hosts.conversations import CONVERSATIONS, Conversation
from skillsctl.hosts.logins import login_for
from skillsctl.hosts.outbox import OUTBOX
from skillsctl.hosts.programs import HOSTS
from skillsctl.hosts.sending import send_what_waits
from skillsctl.server import Server, route


def score_conversation(wanted: str | None, name: str, score: dict[str, Any]) -> str:
    """The one with that id, or else the one that runs this command, or else the latest."""
    send_what_waits()
    connection, id = _find(wanted or _enclosing())
    with turn_at(connection.host):
        conversation = Conversation.read(Conversation.path(connection, id))
        assert conversation is not None
        which = f"the {HOSTS[connection.host].title} conversation {id}"
        if conversation.run:
            conversation.run.scores[name] = score
            conversation.save(connection)
            return f"Noted for {which}. The score is sent when its run ends."
    assert conversation.last_run is not None
    run_id = conversation.last_run.id
    if any(run_id in path.name for path in connection.files(OUTBOX)):
        raise Failure(
            f"The run of {which} has not reached the server, so it cannot be scored yet. "
            "`skillsctl status` says why."
        )
    with Server(login_for(connection)) as server:
        server.json("PUT", route("scores", name), {"run_id": run_id, **score})
    return f"Scored {which}: {name} is {score['value']:g}."


def _enclosing() -> str | None:
    variables = (host.conversation_variable for host in HOSTS.values())
    return next(filter(None, map(os.environ.get, variables)), None)


def _find(wanted: str | None) -> tuple[Connection, str]:
    found = [
        (conversation.heard_at, connection, conversation.id)
        for connection in connections()
        for conversation in map(Conversation.read, connection.files(CONVERSATIONS))
        if conversation and (conversation.run or conversation.last_run)
        if wanted in (None, conversation.id)
    ]
    if not found:
        which = f"the conversation {wanted}" if wanted else "any conversation"
        raise Failure(f"This computer's hooks have seen no run of {which} in the last 30 days.")
    return max(found, key=lambda each: each[0])[1:]
