from pathlib import Path

from django.core.management import CommandError, CommandParser

from skillsplatform.management.backups import fault_in_database, name_the_damaged, write_backup
from skillsplatform.management.base import PlatformCommand, given_path


class Command(PlatformCommand):
    help = "Copy the embedded data folder, safely, even while it is being served."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", metavar="FOLDER", type=given_path, help="a new folder")

    def run(self, *, folder: Path) -> None:
        write_backup(folder)
        if fault := fault_in_database(folder):
            raise CommandError(
                f"Backed up to {folder}, but the database is damaged ({fault}), so the copy may "
                "not restore. Keep the earlier backups."
            )
        _, damaged = name_the_damaged(self.note)
        if damaged:
            raise CommandError(
                f"Backed up to {folder}, but with archives missing or corrupt: {damaged:,}. "
                "Keep the earlier backups, which may hold them whole."
            )
        self.say(f"Backed up to {folder}.")
