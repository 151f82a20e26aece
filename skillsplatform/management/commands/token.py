from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.core.management import CommandError, CommandParser
from django.utils import timezone

from accounts.actors import Actor
from accounts.members import find_member
from accounts.models import Scope, Token
from accounts.teams import find_team
from accounts.tokens import (
    create_personal_token,
    create_service_token,
    find_token,
    missing_agent_warning,
    tokens_of,
)
from actions.revoke import revoke_token
from skillsplatform.api.admin.tenant import TokenSerializer
from skillsplatform.api.base import represent
from skillsplatform.management.base import PlatformCommand, Subcommands, number_between


class Command(PlatformCommand):
    help = "Make, list and revoke API tokens."

    def add_arguments(self, parser: CommandParser) -> None:
        subcommands = Subcommands(parser)
        subcommands.add_list(self.show)
        revoke = subcommands.add("revoke", self.revoke)
        revoke.add_argument("token_id", metavar="ID", type=UUID, help="as `token list` gives it")

        create = subcommands.add("create", self.create)
        owner = create.add_mutually_exclusive_group(required=True)
        owner.add_argument("--service", metavar="NAME", help="a runtime or a pipeline; made if new")
        owner.add_argument("--user", metavar="EMAIL", help="a member of the tenant")
        create.add_argument(
            "--scope",
            dest="scopes",
            metavar="SCOPE",
            action="append",
            required=True,
            help=f"one of {', '.join(Scope.values)}; repeat for more",
        )
        create.add_argument(
            "--agent",
            dest="agents",
            metavar="NAME",
            action="append",
            default=[],
            help="the one agent that a runtime serves, or one that trial.start reaches; repeatable",
        )
        create.add_argument("--team", metavar="NAME", help="a new service is this team's, for good")
        create.add_argument("--days", type=number_between(1, 3650), help="expire after this long")

    def create(
        self, *, actor: Actor, service: str | None, user: str, team: str | None, **grant: Any
    ) -> None:
        """Print a new token, and nothing else. It cannot be shown again."""
        days = grant.pop("days")
        grant["expires_at"] = timezone.now() + timedelta(days=days) if days else None
        if service is not None:
            owner = None if team is None else find_team(actor.tenant, team)
            token, secret = create_service_token(actor=actor, service=service, team=owner, **grant)
        elif team is not None:
            raise CommandError(
                "--team goes with --service. A person's token reaches all their teams."
            )
        else:
            member = find_member(actor.tenant, user)
            token, secret = create_personal_token(actor=actor, member=member, **grant)
        if warning := missing_agent_warning(token):
            self.note(warning)
        self.say(secret)

    def show(self, *, actor: Actor, json: bool) -> None:
        """List the tenant's tokens, ended ones too, but none of their secrets."""
        tokens = tokens_of(actor).order_by("id")
        if json:
            self.say_json([represent(TokenSerializer, token) for token in tokens])
        elif tokens:
            self.say_table(
                [("id", "starts", "owner", "state", "last used", "scopes"), *map(_row, tokens)]
            )
        else:
            self.note(f"{actor.tenant} has no tokens. Make one with `skillsplatform token create`.")

    def revoke(self, *, actor: Actor, token_id: UUID) -> None:
        """End a token at once, and cancel the proposals that it made."""
        token = find_token(actor, token_id)
        cancelled = revoke_token(actor=actor, token=token)
        self.say(f"The token {token} is revoked. Proposals cancelled with it: {cancelled:,}.")


def _row(token: Token) -> tuple[object, ...]:
    owner = token.user.email if token.user else f"service:{token.service}"
    owner += f" of {token.owner}" if token.owner else ""
    return token.id, token, owner, _state(token), _day(token.last_used_at), " ".join(token.scopes)


def _state(token: Token) -> str:
    if token.revoked_at:
        return "revoked"
    if token.expires_at:
        return (
            "expired" if token.expires_at <= timezone.now() else f"until {_day(token.expires_at)}"
        )
    return "active"


def _day(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d}" if moment else "never"
