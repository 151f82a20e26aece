from dataclasses import asdict
from typing import Any

from django.core.management import CommandParser

from accounts.actors import Actor
from actions.guide import GUIDE, install_guide
from skills.agents.catalog import LARGEST, PRESETS, Budgets, with_preset
from skills.agents.outlook import outlook
from skills.agents.specs import Spec, differences
from skills.agents.versions import remarks, set_agent
from skillsplatform.management.base import PlatformCommand, Subcommands, number_between


class Command(PlatformCommand):
    help = "List agents, and write an agent's next version."

    def add_arguments(self, parser: CommandParser) -> None:
        subcommands = Subcommands(parser)
        subcommands.add_list(self.show)

        write = subcommands.add("set", self.write)
        write.add_argument("name")
        listed = write.add_mutually_exclusive_group()
        listed.add_argument(
            "--skill",
            dest="skills",
            metavar="REF",
            action="append",
            help="NAME or NAME@REVISION; repeat, in the catalog's order",
        )
        listed.add_argument(
            "--no-skills", dest="skills", action="store_const", const=[], help="empty its list"
        )
        included = write.add_mutually_exclusive_group()
        included.add_argument(
            "--include",
            metavar="AGENT",
            action="append",
            help="an agent whose skills follow its own; repeat, in order",
        )
        included.add_argument(
            "--no-includes", dest="include", action="store_const", const=[], help="include none"
        )
        write.add_argument("--model-policy", metavar="LABEL")
        write.add_argument("--policy-profile", metavar="LABEL")
        write.add_argument(
            "--preset", choices=PRESETS, help="budgets for a host that loads skills itself"
        )
        for budget, default in asdict(Budgets()).items():
            write.add_argument(
                f"--{budget.replace('_', '-')}",
                type=number_between(1, LARGEST[budget]),
                metavar="N",
                help=f"a budget; {default:,} at first",
            )

    def show(self, *, actor: Actor, json: bool) -> None:
        """List each agent's current version."""
        agents = actor.tenant.agents.select_related("current", "owner").order_by("name")
        specs = Spec.of_each([agent.version for agent in agents])
        rows: list[dict[str, Any]] = [
            {
                "name": agent.name,
                "owner": agent.owner and agent.owner.name,
                "version": agent.version.number,
                "skills": [*map(str, spec.skills)],
                "include": spec.include,
                "inherited": [*map(str, spec.inherited)],
            }
            | spec.settings
            for agent, spec in zip(agents, specs, strict=True)
        ]
        columns = ("name", "version", "model_policy", "policy_profile")
        if json:
            self.say_json(rows)
        elif rows:
            cells = [(*map(row.get, columns), _listed(row)) for row in rows]
            self.say_table([(*columns, "skills"), *cells])
        else:
            self.note(f"{actor.tenant} has no agents. Make one with `skillsplatform agent set`.")

    def write(self, *, actor: Actor, name: str, skills: list[str] | None, **options: Any) -> None:
        """Write the agent's next version. What is not given carries over."""
        if GUIDE in (skills or ()) and not actor.tenant.skills.filter(name=GUIDE).exists():
            install_guide(actor=actor)
        given = {budget: n for budget in LARGEST if (n := options.pop(budget)) is not None}
        budgets = with_preset(options.pop("preset"), given)
        version = set_agent(actor=actor, name=name, skills=skills, budgets=budgets, **options)
        spec = Spec.of(version)
        result = outlook(actor.tenant, spec)
        self.say(
            f"Wrote {version}. Its catalog uses {len(result.plan.kept)} of "
            f"{version.catalog_entries:,} entries and {result.plan.tokens:,} of "
            f"{version.catalog_tokens:,} tokens."
        )
        previous = version.agent.versions.filter(number=version.number - 1).first()
        changes = differences(Spec.of(previous).flattened, spec.flattened) if previous else ()
        if removed := [change.subject for change in changes if change.kind == "removed"]:
            self.note(
                f"No longer enabled: {', '.join(removed)}. To keep a skill, repeat its --skill."
            )
        followers = actor.tenant.agents.filter(
            current__follows=name, current__created_at__gte=version.created_at
        )
        if names := ", ".join(followers.order_by("name").values_list("name", flat=True)):
            self.say(f"Its includers have new versions too: {names}.")
        for remark in remarks(version, skills or ()):
            self.note(remark)
        if result.dropped:
            self.note(
                f"These do not fit, and are dropped from the catalog: {', '.join(result.dropped)}. "
                "Put them earlier, or raise --catalog-entries or --catalog-tokens. "
                "For a coding agent, add --preset coding."
            )


def _listed(row: dict[str, Any]) -> str:
    return " ".join(row["skills"] + [f"+{name}" for name in row["include"]])
