"""Migration operations that make the database itself refuse to rewrite history.

Each replaces its own earlier triggers. Repeat it in any migration that changes its table: a new
column is not covered until then, and SQLite drops a table's triggers when it rebuilds the table.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState
from django.db.models import Model


class Trigger(NamedTuple):
    event: str
    condition: str
    message: str


class _Refusing(Operation):
    model_name: str

    def triggers(self, model: type[Model], differs: str) -> Iterator[Trigger]:
        """`differs` is this database's null-safe spelling of "is not equal to"."""
        raise NotImplementedError

    def describe(self) -> str:
        return f"Guard {self.model_name} with triggers"

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        """Triggers are no part of a model's state."""

    def database_forwards(
        self, app_label: str, editor: BaseDatabaseSchemaEditor, before: Any, after: ProjectState
    ) -> None:
        self._run(editor, after.apps.get_model(app_label, self.model_name), create=True)

    def database_backwards(
        self, app_label: str, editor: BaseDatabaseSchemaEditor, before: Any, after: ProjectState
    ) -> None:
        self._run(editor, after.apps.get_model(app_label, self.model_name), create=False)

    def _run(self, editor: BaseDatabaseSchemaEditor, model: type[Model], *, create: bool) -> None:
        table = model._meta.db_table
        sqlite = editor.connection.vendor == "sqlite"
        for event, condition, message in self.triggers(
            model, "IS NOT" if sqlite else "IS DISTINCT FROM"
        ):
            name = f"{table}_guard_{event.lower()}"
            trigger = f"CREATE TRIGGER {name} BEFORE {event} ON {table} FOR EACH ROW"
            if sqlite:
                statements = [
                    f"DROP TRIGGER IF EXISTS {name}",
                    f"{trigger} WHEN {condition} BEGIN SELECT RAISE(ABORT, '{message}'); END",
                ]
            else:
                statements = [
                    f"DROP FUNCTION IF EXISTS {name} CASCADE",
                    f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
                    f"IF {condition} THEN RAISE integrity_constraint_violation "
                    f"USING MESSAGE = '{message}'; END IF; RETURN COALESCE(NEW, OLD); END $$",
                    f"{trigger} EXECUTE FUNCTION {name}()",
                ]
            for statement in statements if create else statements[:1]:
                editor.execute(statement, params=None)


class Freeze(_Refusing):
    """Refuse to delete a row, or to change any column but those named."""

    def __init__(
        self,
        model_name: str,
        *,
        mutable: Sequence[str] = (),
        set_once: Sequence[str] = (),
        erasable: Sequence[str] = (),
        deletable: bool | str = False,
    ) -> None:
        """`set_once` columns are fixed when the first of them is set. `erasable` may be nulled.

        `deletable` may name a boolean column, which then decides for each row.
        """
        self.model_name = model_name
        self.mutable, self.set_once, self.erasable = mutable, set_once, erasable
        self.deletable = deletable

    def triggers(self, model: type[Model], differs: str) -> Iterator[Trigger]:
        def refused(column: str) -> str:
            changed = f'NEW."{column}" {differs} OLD."{column}"'
            if column in self.set_once:
                return f'({changed} AND OLD."{self.set_once[0]}" IS NOT NULL)'
            if column in self.erasable:
                return f'({changed} AND NEW."{column}" IS NOT NULL)'
            return changed

        columns = [str(field.column) for field in model._meta.fields]
        condition = " OR ".join(refused(name) for name in columns if name not in self.mutable)
        yield Trigger("UPDATE", condition, f"this part of a stored {self.model_name} is immutable")
        if self.deletable is not True:
            kept = f'NOT OLD."{self.deletable}"' if self.deletable else "TRUE"
            yield Trigger("DELETE", kept, f"a stored {self.model_name} is never deleted")


class MatchParent(_Refusing):
    """Refuse a new row whose copy of its parent's column is not the parent's value."""

    def __init__(self, model_name: str, *, parent: str, column: str) -> None:
        self.model_name, self.parent, self.column = model_name, parent, column

    def triggers(self, model: type[Model], differs: str) -> Iterator[Trigger]:
        parent: Any = model._meta.get_field(self.parent)
        condition = (
            f"EXISTS (SELECT 1 FROM {parent.related_model._meta.db_table} parent "
            f'WHERE parent.id = NEW."{parent.column}" '
            f'AND parent."{self.column}" {differs} NEW."{self.column}")'
        )
        message = f"a {self.model_name} must have the {self.column} of its {self.parent}"
        yield Trigger("INSERT", condition, message)
