"""One line of an apply's plan."""

from dataclasses import dataclass, field
from typing import Literal
from uuid import UUID

StepAction = Literal["create", "update", "retire", "unchanged", "refuse", "propose"]


@dataclass(slots=True)
class Step:
    kind: Literal["skill", "agent"]
    name: str
    action: StepAction
    path: str | None = None
    number: int | None = None
    """The skill's live revision, or the agent's version, afterwards."""
    agents: list[str] = field(default_factory=list)
    """Those whose new sessions a skill's change reaches."""
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    error: str | None = None
    waiting: StepAction | None = None
    """What a later apply will do, once nothing waits for a second person."""
    approval: UUID | None = None

    @property
    def changes(self) -> bool:
        return self.action not in {"unchanged", "refuse"}

    def refuse(self, error: str) -> None:
        self.action, self.error, self.number = "refuse", error, None

    def wait(self) -> None:
        self.action, self.waiting, self.number = "unchanged", self.action, None
