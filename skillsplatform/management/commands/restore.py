import shutil
from pathlib import Path

from django.conf import settings
from django.core.management import CommandParser

from skillsplatform.management.backups import SECRET_KEY, restore
from skillsplatform.management.base import PlatformCommand, given_path
from skillsplatform.settings.environment import verbatim


class Command(PlatformCommand):
    help = "Fill an empty deployment, of any kind, from a backup or an embedded data folder."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", metavar="FOLDER", type=given_path)

    def run(self, *, folder: Path) -> None:
        restore(folder)
        self.say(f"Restored {folder}. Every revision matches its archive.")
        key = folder / SECRET_KEY
        if not key.exists() or key.read_text() == settings.SECRET_KEY:
            return
        if verbatim("SKILLS_SECRET_KEY"):
            self.note(
                f"SKILLS_SECRET_KEY differs from {key}. Set it to that file's text, or people "
                "must sign in again and notice channels be added again."
            )
        else:
            shutil.copyfile(key, settings.SKILLS_DATA_DIR / SECRET_KEY)
