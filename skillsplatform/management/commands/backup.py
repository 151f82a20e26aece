from pathlib import Path

from django.core.management import CommandParser

from skillsplatform.management.backups import write_backup
from skillsplatform.management.base import PlatformCommand, given_path


class Command(PlatformCommand):
    help = "Copy the embedded data folder, safely, even while it is being served."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", metavar="FOLDER", type=given_path, help="a new folder")

    def run(self, *, folder: Path) -> None:
        write_backup(folder)
        self.say(f"Backed up to {folder}.")
