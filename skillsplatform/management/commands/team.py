from typing import Any

from django.core.management import CommandError, CommandParser

from accounts.actors import Actor
from accounts.teams import find_team, remove_team, set_team
from actions.owners import give
from skillsplatform.api.admin.teams import TeamSerializer, teams_in_full
from skillsplatform.api.base import represent
from skillsplatform.management.base import PlatformCommand, Subcommands

_THINGS = {"repositories": "--repository", "skills": "--skill", "agents": "--agent"}


class Command(PlatformCommand):
    help = "Make teams, and give them repositories, skills and agents."

    def add_arguments(self, parser: CommandParser) -> None:
        subcommands = Subcommands(parser)
        subcommands.add_list(self.show)
        write, own = subcommands.add("set", self.write), subcommands.add("own", self.own)
        disown, remove = subcommands.add("disown", self.own), subcommands.add("remove", self.remove)
        for each in (write, own, remove):
            each.add_argument("name", metavar="NAME")
        disown.set_defaults(name=None)

        members = write.add_mutually_exclusive_group()
        members.add_argument(
            "--member",
            dest="members",
            metavar="EMAIL",
            action="append",
            help="repeat for each; they replace the list",
        )
        members.add_argument("--no-members", dest="members", action="store_const", const=[])
        write.add_argument("--group", help="the single sign-on group that it follows; '' for none")
        for each in (own, disown):
            for things, option in _THINGS.items():
                what = "ADDRESS" if things == "repositories" else "NAME"
                each.add_argument(
                    option,
                    dest=things,
                    metavar=what,
                    action="append",
                    default=[],
                    help="repeatable",
                )

    def show(self, *, actor: Actor, json: bool) -> None:
        """List the teams, with their members and what they own."""
        teams = teams_in_full(actor.tenant).order_by("name")
        rows = [represent(TeamSerializer, team) for team in teams]
        counted = ("members", *_THINGS)
        if json:
            self.say_json(rows)
        elif rows:
            cells = [(row["name"], *(len(row[c]) for c in counted), row["group"]) for row in rows]
            self.say_table([("name", *counted, "group"), *cells])
        else:
            self.note(f"{actor.tenant} has no teams. Make one with `skillsplatform team set`.")

    def write(self, *, actor: Actor, **changes: Any) -> None:
        """Make or change a team. What is not given carries over."""
        team = set_team(actor=actor, **changes)
        self.say(f"The team {team} is saved. Its members: {team.members.count():,}.")

    def own(self, *, actor: Actor, name: str | None, **named: list[str]) -> None:
        """Give things to a team with `own`, or to none with `disown`. All change, or none."""
        if not any(named.values()):
            raise CommandError(f"Name something with {', '.join(_THINGS.values())}.")
        team = None if name is None else find_team(actor.tenant, name)
        given = give(actor=actor, team=team, **named)
        for things, names in given._asdict().items():
            if names:
                self.say(f"These {things} now belong to {team or 'no team'}: {', '.join(names)}")
        if not any(given):
            self.say(f"They all belonged to {team or 'no team'} already.")

    def remove(self, *, actor: Actor, name: str) -> None:
        """Remove a team that has nothing but members."""
        remove_team(actor=actor, name=name)
        self.say(f"The team {name} is removed.")
