"""Reading a command's arguments."""

from argparse import ArgumentParser

from skillsctl.cli import COMMANDS


def parser_for(command: str) -> ArgumentParser:
    return ArgumentParser(f"skillsctl {command}", description=COMMANDS[command], allow_abbrev=False)
