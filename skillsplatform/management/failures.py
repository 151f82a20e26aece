"""Turning what can go wrong around a command into one plain message."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import Error as DatabaseError

from core.refusals import Refusal
from skills.package import PackageError


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except (Refusal, PackageError, ImproperlyConfigured) as error:
        raise CommandError(str(error)) from error
    except DatabaseError as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise CommandError(f"The database cannot be used: {cause}. {_where_to_look()}") from error
    except BrokenPipeError:
        raise
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise CommandError(f"{place}{error.strerror or error}.") from error


def _where_to_look() -> str:
    from django.db import connection

    if connection.vendor == "sqlite":
        return f"Check {connection.settings_dict['NAME']} and the space on its disk."
    return "Check DATABASE_URL, and that the server is running."
