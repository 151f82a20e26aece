from django.core.management import CommandError

from skillsplatform.management.backups import name_the_damaged
from skillsplatform.management.base import PlatformCommand


class Command(PlatformCommand):
    help = "Check every revision against its archive."

    def run(self) -> None:
        checked, faults = name_the_damaged(self.note)
        if faults:
            raise CommandError(f"Revisions checked: {checked:,}. Missing or corrupt: {faults:,}.")
        self.say(f"Revisions checked: {checked:,}. All match their archives.")
