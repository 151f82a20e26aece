import sys
from getpass import getpass

from django.core.management import CommandError, CommandParser

from accounts.actors import Actor
from accounts.members import add_member, clean_email, vouched_account
from accounts.models import Role
from accounts.recovery import reset_sign_in
from skillsplatform.management.base import PlatformCommand, Subcommands
from skillsplatform.management.passwords import new_password


class Command(PlatformCommand):
    help = "Add a person to a tenant, or reset their sign-in."

    def add_arguments(self, parser: CommandParser) -> None:
        subcommands = Subcommands(parser)
        create = subcommands.add("create", self.create)
        create.add_argument("--role", required=True, choices=Role.values)
        for each in (create, subcommands.add("reset", self.reset)):
            each.add_argument("email")
            each.add_argument(
                "--password-stdin", action="store_true", help="read it from standard input"
            )

    def create(self, *, actor: Actor, email: str, role: str, password_stdin: bool) -> None:
        """Add a person. A new account's password is asked for, or with no terminal generated."""
        password: str | None
        if vouched_account(clean_email(email)):
            password, remark = None, "The account existed already, and keeps its password."
        else:
            password, remark = _password(from_stdin=password_stdin)
        member = add_member(actor=actor, email=email, role=Role(role), password=password)
        self.say(f"Added {member.user} to {actor.tenant} as {role}.\n{remark}")

    def reset(self, *, actor: Actor, email: str, password_stdin: bool) -> None:
        """Give a member a new password, remove their second factor, and sign them out."""
        password, remark = _password(from_stdin=password_stdin)
        user = reset_sign_in(actor=actor, email=email, password=password)
        self.say(f"{user} has a new password, and no second factor.\n{remark}")


def _password(*, from_stdin: bool) -> tuple[str, str]:
    """The password, and what to tell of it."""
    if from_stdin:
        return _usable(sys.stdin.readline().rstrip("\r\n")), ""
    if sys.stdin.isatty():
        return _usable(_ask_twice()), ""
    password = new_password()
    return password, f"Password: {password}"


def _ask_twice() -> str:
    try:
        password, again = getpass("Password: "), getpass("Password, again: ")
    except EOFError:
        return ""
    if password != again:
        raise CommandError("The two passwords differ. Nothing was changed.")
    return password


def _usable(password: str) -> str:
    if not password or not password.isprintable():
        raise CommandError("The password must be one line of printable UTF-8 text.")
    return password
