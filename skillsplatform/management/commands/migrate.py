from typing import Any

from django.core.management.commands import migrate

from skillsplatform.management.schema import migration_lock


class Command(migrate.Command):
    help = "Bring the database's tables up to date. `serve` does this when it starts."

    def handle(self, *args: Any, **options: Any) -> None:
        with migration_lock():
            super().handle(*args, **options)
