import sys
from getpass import getpass

from django.core.management import CommandError, CommandParser

from accounts.actors import Actor
from accounts.duplicates import join_accounts
from accounts.members import add_member, clean_email, vouched_account
from accounts.models import Membership, Role, User
from accounts.recovery import find_resettable_account, reset_sign_in
from skillsplatform.management.base import PlatformCommand, Subcommands, new_password


class Command(PlatformCommand):
    help = "Add a person to a tenant, reset their sign-in, or join their accounts."

    def add_arguments(self, parser: CommandParser) -> None:
        subcommands = Subcommands(parser)
        create, reset = subcommands.add("create", self.create), subcommands.add("reset", self.reset)
        create.add_argument("--role", required=True, choices=Role.values)
        reset.add_argument(
            "--add-password", action="store_true", help="even for someone who uses single sign-on"
        )
        for each in (create, reset, subcommands.add("join", self.join)):
            each.add_argument("email")
        for each in (create, reset):
            each.add_argument(
                "--password-stdin", action="store_true", help="read it from standard input"
            )

    def create(self, *, actor: Actor, email: str, role: str, password_stdin: bool) -> None:
        """Add a person. A new account's password is asked for, or with no terminal generated."""
        password: str | None
        if account := vouched_account(clean_email(email)):
            way = "its password" if account.has_usable_password() else "to single sign-on"
            password, remark = None, f"The account existed already, and keeps {way}."
        else:
            password, remark = _password(from_stdin=password_stdin)
        member = add_member(actor=actor, email=email, role=Role(role), password=password)
        self.say(f"Added {member.user} to {actor.tenant} as {role}.\n{remark}")
        self._note_other_accounts(actor, member.user)

    def reset(self, *, actor: Actor, email: str, password_stdin: bool, add_password: bool) -> None:
        """Give a member a new password, remove their second factor, and sign them out."""
        # Refuse before any prompt.
        find_resettable_account(actor=actor, email=email, add_password=add_password)
        password, remark = _password(from_stdin=password_stdin)
        user = reset_sign_in(actor=actor, email=email, password=password, add_password=add_password)
        self.say(f"{user} has a new password, and no second factor.\n{remark}")
        self._note_other_accounts(actor, user)

    def join(self, *, actor: Actor, email: str) -> None:
        """Make one account of an address's several. The sign-in that opens --tenant is kept."""
        gained = ", ".join(map(str, join_accounts(actor=actor, email=email)))
        also = f", which now also opens {gained}" if gained else ""
        self.say(f"{clean_email(email)} has one account{also}.")

    def _note_other_accounts(self, actor: Actor, user: User) -> None:
        others = Membership.objects.filter(user__email=user.email).exclude(user=user)
        if tenants := ", ".join(others.values_list("tenant__slug", flat=True)):
            self.note(
                f"{user} has another account, for {tenants}. If both have one password, the next "
                "sign-in joins them. To join them now, run "
                f"`skillsplatform user join {user} --tenant {actor.tenant}`."
            )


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
