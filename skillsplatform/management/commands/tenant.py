from argparse import BooleanOptionalAction
from typing import Any

from django.core.management import CommandParser

from accounts.actors import Actor
from accounts.models import Tenant
from accounts.tenants import Switch, create_tenant, find_tenant, set_switches
from skillsplatform.management.base import PlatformCommand, Subcommands


class Command(PlatformCommand):
    help = "Make and list tenants, and set their switches."

    def add_arguments(self, parser: CommandParser) -> None:
        subcommands = Subcommands(parser)
        create = subcommands.add("create", self.create, tenant=False)
        create.add_argument("slug")
        create.add_argument(
            "--evaluation", action="store_true", help="let its agents author without evidence"
        )
        change = subcommands.add("set", self.change, tenant=False)
        change.add_argument("slug")
        for switch in Switch:
            meaning = switch.meaning.replace("%", "%%")
            change.add_argument(f"--{switch.flag}", action=BooleanOptionalAction, help=meaning)
        subcommands.add("list", self.show, tenant=False)

    def create(self, *, slug: str, evaluation: bool) -> None:
        """Make a tenant. Its kind, production or evaluation, is fixed for good."""
        tenant = create_tenant(slug, evaluation=evaluation)
        self.say(f"Made the {tenant.kind} tenant {tenant}.")

    def change(self, *, slug: str, **options: Any) -> None:
        """Turn a tenant's switches on or off, and list them."""
        wanted = {switch: on for switch in Switch if (on := options[switch.key]) is not None}
        tenant = set_switches(actor=Actor.command(find_tenant(slug)), wanted=wanted)
        self.say_table((switch.flag, "on" if switch.is_on(tenant) else "off") for switch in Switch)

    def show(self) -> None:
        """List the tenants."""
        self.say_table(Tenant.objects.order_by("slug").values_list("slug", "kind"))
