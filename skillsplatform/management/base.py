"""What commands share: a ready database, subcommands, passwords and a progress bar."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import orjson
from django.core.management import BaseCommand, CommandParser
from django.utils.crypto import get_random_string
from tqdm import tqdm

from accounts.actors import Actor
from accounts.tenants import find_tenant
from skills.package.errors import printable
from skillsplatform.management.failures import plain_failures
from skillsplatform.management.schema import prepare_database

# No two of these look alike in a terminal's font.
_LEGIBLE = "abcdefghjkmnpqrstuvwxyz23456789"

_DJANGOS = {"force_color", "no_color", "pythonpath", "settings", "traceback", "verbosity"}
_NOT_PASSED_ON = _DJANGOS | {"run", "skip_checks", "stderr", "stdout", "subcommand"}

T = TypeVar("T")
PATIENCE_SECONDS = 1


class Subcommands:
    """The subcommands of one command. Each one's help is the docstring of its function."""

    def __init__(self, parser: CommandParser) -> None:
        self._parsers = parser.add_subparsers(dest="subcommand", required=True)

    def add(self, name: str, run: Callable[..., None], *, tenant: bool = True) -> CommandParser:
        parser = self._parsers.add_parser(name, help=run.__doc__, description=run.__doc__)
        parser.set_defaults(run=run)
        if tenant:
            parser.add_argument("--tenant", required=True, metavar="SLUG")
        return parser

    def add_list(self, show: Callable[..., None]) -> None:
        self.add("list", show).add_argument("--json", action="store_true", help="list as JSON")


class PlatformCommand(BaseCommand):
    """Define `run`, or add `Subcommands`. Each is called with its own options.

    In place of --tenant it gets `actor`: the deployment's owner, in that tenant.
    """

    requires_system_checks: list[str] = []
    suppressed_base_arguments = {f"--{name.replace('_', '-')}" for name in {*_DJANGOS, "version"}}
    upgrades_database = False
    run: Callable[..., None]

    def run_from_argv(self, argv: list[str]) -> None:
        # The flag lets a failure through to `cli.main`, which prints it without Django's prefix.
        super().run_from_argv([*argv[:2], "--traceback", *argv[2:]])

    def execute(self, *args: Any, **options: Any) -> str | None:
        with plain_failures():
            return super().execute(*args, **options)

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database(upgrade=self.upgrades_database)
        own = {name: value for name, value in options.items() if name not in _NOT_PASSED_ON}
        if "tenant" in own:
            own["actor"] = Actor.command(find_tenant(own.pop("tenant")))
        (options.get("run") or self.run)(**own)

    def say(self, text: str) -> None:
        """Write a result to standard output."""
        self.stdout.write(text)
        self.stdout.flush()

    def say_json(self, value: object) -> None:
        self.say(orjson.dumps(value, option=orjson.OPT_INDENT_2).decode())

    def say_table(self, rows: Iterable[Sequence[object]]) -> None:
        """Cells may hold users' text, so control characters are spelt out."""
        cells = [[printable(str(cell)) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            self.say("  ".join(map(str.ljust, row, widths)).rstrip())

    def note(self, text: str) -> None:
        """Write a remark for a person to standard error, where it cannot spoil a pipe."""
        self.stderr.write(text, style_func=str)


def number_between(least: int, most: int) -> Callable[[str], int]:
    """Return an argument type that takes a whole number in this range."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most:,}")
        return int(text)

    return parse


def given_path(text: str) -> Path:
    """Parse a path, refusing an empty one: an unset shell variable must not mean this folder."""
    if not text:
        raise argparse.ArgumentTypeError("is empty. For the working folder, write a dot")
    return Path(text)


def new_password() -> str:
    return "-".join(get_random_string(5, _LEGIBLE) for _ in range(4))


def with_progress(items: Iterable[T], total: int) -> Iterable[T]:
    """The bar is drawn on standard error, and only if that is a terminal."""
    return tqdm(items, total=total, unit="", delay=PATIENCE_SECONDS, leave=False, disable=None)
