"""Reading a command's arguments."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from skillsctl.cli import COMMANDS


def parser_for(command: str) -> ArgumentParser:
    return ArgumentParser(f"skillsctl {command}", description=COMMANDS[command], allow_abbrev=False)


def given_path(text: str) -> Path:
    """An argument's type. An unset shell variable must not come to mean the working folder."""
    if not text:
        raise ArgumentTypeError("is empty. For the working folder, write a dot")
    return Path(text)
