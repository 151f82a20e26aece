"""What was gathered for one tenant never goes to another, whatever becomes of the login."""

from hashlib import sha256

from skillsctl.credentials import Login, current_login, saved_login
from skillsctl.errors import Failure
from skillsctl.hosts.connections import Connection
from skillsctl.server import Server


def login_for(connection: Connection) -> Login:
    # The host's shell may be that of a project with a SKILLS_URL of its own.
    login = (connection.by_saved_login and saved_login()) or current_login()
    if login.url != connection.server:
        raise _moved(connection, f"{login.url}, and not {connection.server}")
    return login


def confirm_tenant(connection: Connection, login: Login) -> None:
    """The server is asked once for each new token."""
    if digest_of(login) == connection.token_digest:
        return
    with Server(login, timeout=10, retries=0) as server:
        reply = server.json("POST", "sync", {"agent": connection.agent})
    if reply.get("tenant_id") != connection.tenant:
        raise _moved(connection, "another tenant")
    connection.token_digest = digest_of(login)
    connection.save()


def digest_of(login: Login) -> str:
    return sha256(login.token.encode()).hexdigest()[:16]


def _moved(connection: Connection, where: str) -> Failure:
    return Failure(
        f"Since it was connected, the login has become one for {where}. Sign in as before, or run "
        f"`skillsctl connect {connection.host} --agent {connection.agent}` again."
    )
