"""The demo's password and token, kept in its folder so that each start can print them."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import orjson
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock

from accounts.errors import Refusal
from accounts.members import vouched_account
from accounts.models import Tenant
from accounts.tenants import find_tenant
from accounts.tokens import authenticate
from skillsplatform.demo.fill import ADMIN, TENANT, fill, new_token
from skillsplatform.management.passwords import new_password
from skillsplatform.management.schema import prepare_database


@dataclass(frozen=True, slots=True)
class Access:
    password: str | None
    token: str


def prepare_demo() -> Access:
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
