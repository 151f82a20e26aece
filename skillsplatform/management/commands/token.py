from datetime import timedelta

from django.core.management import CommandError, CommandParser
from django.utils import timezone

from accounts.actors import Actor
from accounts.members import find_member
from accounts.models import Scope
from accounts.names import did_you_mean
from accounts.tokens import create_personal_token, create_service_token
from skillsplatform.management.base import PlatformCommand, Subcommands, number_between


class Command(PlatformCommand):
    help = "Make an API token."

    def add_arguments(self, parser: CommandParser) -> None:
        create = Subcommands(parser).add("create", self.create)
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
        create.add_argument("--agent", default="", help="the one agent that a service may serve")
        create.add_argument("--days", type=number_between(1, 3650), help="expire after this long")

    def create(
        self,
        *,
        actor: Actor,
        service: str | None,
        user: str,
        scopes: list[str],
        agent: str,
        days: int | None,
    ) -> None:
        """Print a new token, and nothing else. It cannot be shown again."""
        expires_at = timezone.now() + timedelta(days=days) if days else None
        if service is not None:
            _, secret = create_service_token(
                actor=actor, service=service, scopes=scopes, agent=agent, expires_at=expires_at
            )
            agents = actor.tenant.agents.values_list("name", flat=True)
            if agent and agent not in agents:
                self.note(
                    f"{actor.tenant} has no agent {agent}, and this token opens no session until "
                    f"it has.{did_you_mean(agent, agents)}"
                )
        elif agent:
            raise CommandError("--agent goes with --service. A personal token serves no agent.")
        else:
            member = find_member(actor.tenant, user)
            _, secret = create_personal_token(
                actor=actor, member=member, scopes=scopes, expires_at=expires_at
            )
        self.say(secret)
