import shutil
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, CommandParser

from skillsplatform.management.backups import SECRET_KEY, name_the_damaged, restore
from skillsplatform.management.base import PlatformCommand, given_path
from skillsplatform.settings.environment import verbatim


class Command(PlatformCommand):
    help = "Fill an empty deployment, of any kind, from a backup or an embedded data folder."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", metavar="FOLDER", type=given_path)

    def run(self, *, folder: Path) -> None:
        restore(folder)
        self._take_key(folder / SECRET_KEY)
        _, damaged = name_the_damaged(self.note)
        if damaged:
            raise CommandError(
                f"Restored {folder}, but for the archives that it lacks or holds corrupt: "
                f"{damaged:,}. Copy those from an earlier backup, and run `verify`."
            )
        self.say(f"Restored {folder}. Every revision matches its archive.")

    def _take_key(self, key: Path) -> None:
        if not key.exists() or key.read_text() == settings.SECRET_KEY:
            return
        if verbatim("SKILLS_SECRET_KEY"):
            self.note(
                f"SKILLS_SECRET_KEY differs from {key}. Set it to that file's text, or people "
                "must sign in again and notice channels and webhooks be added again."
            )
        else:
            shutil.copyfile(key, settings.SKILLS_DATA_DIR / SECRET_KEY)
