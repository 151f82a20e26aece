import logging
import os
import shlex
import sys

from django.core.checks import Tags
from django.core.management import CommandParser

from accounts.models import Tenant, User
from skillsplatform.management.base import PlatformCommand, number_between
from skillsplatform.serving.server import Address, serve
from skillsplatform.serving.startup import startup_warnings

logger = logging.getLogger(__name__)


def add_port(parser: CommandParser) -> None:
    parser.add_argument(
        "--port", type=number_between(0, 65535), default=8000, help="default 8000; 0 picks one"
    )


class Command(PlatformCommand):
    help = "Run the web server and, without REDIS_URL, the background work too."
    upgrades_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default 127.0.0.1")
        add_port(parser)
        parser.add_argument(
            "--workers", type=number_between(1, 256), default=2, help="processes; default 2"
        )

    def run(self, *, host: str, port: int, workers: int) -> None:
        # The other checks are of the code, and would import every view here, where none is served.
        self.check(tags=[Tags.caches, Tags.compatibility, Tags.files, Tags.security])
        address = Address.claim(host, port)
        for warning in startup_warnings():
            logger.warning(warning)
        lines = [f"Serving on {address.url}"]
        if public_url := os.environ.get("SKILLS_PUBLIC_URL"):
            lines[0] += f" for {public_url}"
        elif address.is_wildcard:
            lines.append("To let other machines in, set SKILLS_PUBLIC_URL to the address they use.")
        if not User.objects.exists():
            lines += _first_admin()
        serve(address, workers=workers, on_ready=lambda: self.say("\n".join(lines)))


def _first_admin() -> list[str]:
    tenant, program = Tenant.objects.first(), _as_invoked()
    return [
        "Nobody can sign in yet. Make the first admin, in another terminal:",
        *([] if tenant else [f"  {program} tenant create main"]),
        f"  {program} user create you@example.com --tenant {tenant or 'main'} --role admin",
    ]


def _as_invoked() -> str:
    script = sys.argv[0]
    if script.endswith("__main__.py"):
        return "python -m skillsplatform"
    return shlex.join(["python", script] if script.endswith(".py") else [script])
