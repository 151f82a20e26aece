import sys
from getpass import getpass

from django.core.management import CommandError, CommandParser

from accounts.actors import Actor
from accounts.members import add_member, clean_email
from accounts.models import Role, User
from skillsplatform.management.base import PlatformCommand, Subcommands
from skillsplatform.management.passwords import new_password


class Command(PlatformCommand):
    help = "Add a person to a tenant."

    def add_arguments(self, parser: CommandParser) -> None:
        create = Subcommands(parser).add("create", self.create)
        create.add_argument("email")
        create.add_argument("--role", required=True, choices=Role.values)
        create.add_argument(
            "--password-stdin", action="store_true", help="read the password from standard input"
        )

    def create(self, *, actor: Actor, email: str, role: str, password_stdin: bool) -> None:
        """Add a person. A new account's password is asked for, or with no terminal generated."""
        password, remark = None, ""
        if User.objects.filter(email=clean_email(email)).exists():
            remark = "The account existed already, and keeps its password."
        elif password_stdin:
            password = _usable(sys.stdin.readline().rstrip("\r\n"))
        elif sys.stdin.isatty():
            password = _usable(_ask_twice())
        else:
            password = new_password()
            remark = f"Password: {password}"
        member = add_member(actor=actor, email=email, role=Role(role), password=password)
        self.say(f"Added {member.user} to {actor.tenant} as {role}.\n{remark}")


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
