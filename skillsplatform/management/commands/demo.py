from django.conf import settings
from django.core.management import CommandParser

from skillsplatform.demo.fill import ADMIN
from skillsplatform.management.base import PlatformCommand
from skillsplatform.management.commands.serve import add_port
from skillsplatform.management.demo_access import prepare_demo
from skillsplatform.serving.address import Address
from skillsplatform.serving.server import serve

WELCOME = """
The demo is running. Ctrl-C stops it.

  Open      {url}
  E-mail    {email}
  Password  {password}
  Token     {token}

Start with late-parcels in the inbox. docs/demo.md says where each feature is.

Open a session, as an agent's runtime does:

  curl {url}/api/v1/sessions -H 'Authorization: Bearer {token}' \
-H 'Content-Type: application/json' -d '{{"agent": "support"}}'

Its data is in {folder}. Delete that folder to start afresh.
"""


class Command(PlatformCommand):
    """`skillsplatform.cli` has chosen the data folder before the settings are read."""

    help = "Serve example skills, agents and proposals, from a data folder of their own."

    def add_arguments(self, parser: CommandParser) -> None:
        add_port(parser)

    def run(self, *, port: int) -> None:
        address = Address.claim("127.0.0.1", port)
        settings.SKILLS_PUBLIC_URL = address.url
        self.note("Preparing the demo...")
        access = prepare_demo()
        welcome = WELCOME.format(
            url=address.url,
            email=ADMIN,
            password=access.password or "(the one that you chose)",
            token=access.token,
            folder=settings.SKILLS_DATA_DIR,
        )
        serve(address, workers=1, on_ready=lambda: self.say(welcome))
