from django.core.management import CommandParser

from accounts.models import Tenant
from accounts.tenants import create_tenant
from skillsplatform.management.base import PlatformCommand, Subcommands


class Command(PlatformCommand):
    help = "Make and list tenants."

    def add_arguments(self, parser: CommandParser) -> None:
        subcommands = Subcommands(parser)
        create = subcommands.add("create", self.create, tenant=False)
        create.add_argument("slug")
        create.add_argument(
            "--evaluation", action="store_true", help="let its agents author without evidence"
        )
        subcommands.add("list", self.show, tenant=False)

    def create(self, *, slug: str, evaluation: bool) -> None:
        """Make a tenant. Its kind, production or evaluation, is fixed for good."""
        tenant = create_tenant(slug, evaluation=evaluation)
        self.say(f"Made the {tenant.kind} tenant {tenant}.")

    def show(self) -> None:
        """List the tenants."""
        self.say_table(Tenant.objects.order_by("slug").values_list("slug", "kind"))
