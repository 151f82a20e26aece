"""`skillsplatform demo`: serving the platform on example data."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import orjson
from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection
from filelock import FileLock

from accounts.members import vouched_account
from accounts.models import Tenant
from accounts.tenants import find_tenant
from accounts.tokens import authenticate
from core.refusals import Refusal
from skillsplatform.demo.fill import ADMIN, TENANT, fill, new_token
from skillsplatform.demo.improvements import use_scripted_model
from skillsplatform.management.base import PlatformCommand, new_password
from skillsplatform.management.commands.serve import add_port
from skillsplatform.management.schema import prepare_database
from skillsplatform.serving.server import Address, serve

WELCOME = """
The demo is running. Ctrl-C stops it.

  Open      {url}
  E-mail    {email}
  Password  {password}
  Token     {token}

Start with late-parcels in the inbox. docs/tasks/demo.md says where each feature is.

Open a session, as an agent's runtime does:

  curl {url}/api/v1/sessions -H 'Authorization: Bearer {token}' \
-H 'Content-Type: application/json' -d '{{"agent": "support"}}'

Its data is in {folder}. Delete that folder to start afresh.
"""


@dataclass(frozen=True, slots=True)
class Access:
    password: str | None
    token: str


class Command(PlatformCommand):
    """`skillsplatform.cli` has chosen the data folder before the settings are read."""

    help = "Serve example skills, agents and proposals, from a data folder of their own."

    def add_arguments(self, parser: CommandParser) -> None:
        add_port(parser)

    def run(self, *, port: int) -> None:
        address = Address.claim("127.0.0.1", port)
        settings.SKILLS_PUBLIC_URL = address.url
        self.note("Preparing the demo...")
        access = _prepare_demo()
        use_scripted_model()
        welcome = WELCOME.format(
            url=address.url,
            email=ADMIN,
            password=access.password or "(the one that you chose)",
            token=access.token,
            folder=settings.SKILLS_DATA_DIR,
        )
        serve(address, workers=1, on_ready=lambda: self.say(welcome))


def _prepare_demo() -> Access:
    """Fill the demo if that is still to do. The password is None once a person has changed it."""
    folder: Path = settings.SKILLS_DATA_DIR
    record, unfinished = folder / "access.json", folder / "unfinished"
    with FileLock(folder / "demo.lock"):
        if unfinished.exists():
            _start_again(folder)
        if not Tenant.objects.exists():
            unfinished.touch()
            password = new_password()
            fill(password)
            access = Access(password, _new_token())
            _save(record, access)
            unfinished.unlink()
            return access
        if not record.exists():
            raise CommandError(f"{folder} holds other data. Set SKILLS_DATA_DIR to another folder.")
        access = _still_working(Access(**orjson.loads(record.read_bytes())))
        _save(record, access)
        return access


def _still_working(access: Access) -> Access:
    token, password = access.token, access.password
    try:
        authenticate(token)
    except Refusal:
        token = _new_token()
    admin = vouched_account(ADMIN)
    return Access(
        password if admin and password and admin.check_password(password) else None, token
    )


def _new_token() -> str:
    return new_token(find_tenant(TENANT), "my-runtime")


def _save(record: Path, access: Access) -> None:
    draft = record.with_suffix(".new")
    draft.touch(mode=0o600)
    draft.write_bytes(orjson.dumps(access))
    draft.replace(record)


def _start_again(folder: Path) -> None:
    connection.close()
    for suffix in ("", "-wal", "-shm"):
        Path(f"{connection.settings_dict['NAME']}{suffix}").unlink(missing_ok=True)
    shutil.rmtree(folder / "packages", ignore_errors=True)
    prepare_database(upgrade=True)
