"""The entry point of `skillsplatform` and `manage.py`."""

import atexit
import gc
import io
import os
import signal
import sys
import tomllib
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import django
from django.core.management import BaseCommand, CommandError, ManagementUtility, get_commands

from skillsplatform.demo.folder import enter_demo_folder
from skillsplatform.management.failures import plain_failures

# Django's own would fail on this user model, or change an account without an audit event.
_REPLACED = {"createsuperuser": "user create", "changepassword": "user reset"}


class Program(ManagementUtility):
    def fetch_command(self, subcommand: str) -> BaseCommand:
        if subcommand in _REPLACED:
            raise CommandError(f"Use `skillsplatform {_REPLACED[subcommand]}` instead.")
        return super().fetch_command(subcommand)

    def main_help_text(self, commands_only: bool = False) -> str:
        """The platform's own commands. Django's work too, but would bury them."""
        names = sorted(name for name, app in get_commands().items() if app == "skillsplatform")
        if commands_only:
            return "\n".join(names)
        rows = [f"  {name:<10}{self.fetch_command(name).help}" for name in names]
        footer = "`skillsplatform COMMAND --help` says more."
        return "\n".join(["usage: skillsplatform COMMAND", "", *rows, "", footer])


def main() -> None:
    arguments = sys.argv[1:]
    # Imports and migrations make many objects and little garbage, and an exit frees everything.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skillsplatform.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if arguments in (["--version"], ["version"]):
        print(_version())
        return
    try:
        with plain_failures():
            if arguments[:1] == ["demo"]:
                enter_demo_folder()
            # Django would put off a bad setting, and then report the command as unknown.
            django.setup()
            Program(["skillsplatform", *arguments]).execute()
            sys.stdout.flush()
    except CommandError as error:
        print(error, file=sys.stderr)
        _close_output()
        sys.exit(error.returncode)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:
        _close_output()
        sys.exit(128 + signal.SIGPIPE)


def _close_output() -> None:
    """If output is what failed, Python would try it again at exit, and complain."""
    with suppress(OSError):
        sys.stdout.close()


def _version() -> str:
    project = Path(__file__).parent.with_name("pyproject.toml")
    if project.with_name("manage.py").exists():
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])
    return version("skillsplatform")
