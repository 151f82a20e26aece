from django.core.management import CommandError

from skills.models import Revision
from skills.verify import fault_in
from skillsplatform.management.base import PlatformCommand
from skillsplatform.management.progress import with_progress


class Command(PlatformCommand):
    help = "Check every revision against its archive."

    def run(self) -> None:
        revisions = Revision.objects.select_related("skill__tenant").defer("body", "manifest")
        checked = faults = 0
        for revision in with_progress(revisions.order_by("id").iterator(200), revisions.count()):
            checked += 1
            if fault := fault_in(revision):
                faults += 1
                self.note(f"{revision.skill.tenant}: {fault}")
        if faults:
            raise CommandError(f"Revisions checked: {checked:,}. Missing or corrupt: {faults:,}.")
        self.say(f"Revisions checked: {checked:,}. All match their archives.")
