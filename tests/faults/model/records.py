"""What the model remembers."""

from dataclasses import dataclass, field

from tests.world import ApiSession

PEOPLES, AGENTS = ["p1", "p2"], ["a1", "a2"]
ENABLED = ["p1", "p2", "a1"]
picks = [0, 0, 0, 0, 1, 1, 2, 3, 5, 8]


def pick(items, number):
    """Counted from the newest, where small numbers do the most."""
    return items[-1 - number % len(items)]


@dataclass
class ModelRevision:
    name: str
    number: int
    body: str
    edited: bool = False
    """Whether it came by a proposal."""
    archived: bool = False
    quarantined: bool = False

    def __str__(self):
        return f"{self.name}@{self.number}"

    @property
    def active(self):
        return not (self.archived or self.quarantined)


@dataclass
class ModelSession:
    api: ApiSession
    pins: dict
    loaded: set = field(default_factory=set)
    erased: bool = False


@dataclass
class ModelProposal:
    reply: dict
    name: str
    body: str
    seen: tuple
    session: ModelSession | None = None
    is_suggestion: bool = False
    status: str = "pending"
    decision: str = ""


@dataclass
class ModelCanary:
    id: str
    baseline: ModelRevision
    candidate: ModelRevision
    status: str = "running"


@dataclass
class ModelTrial:
    id: str
    proposal: ModelProposal
    offered: list
    answers: int = 0
    status: str = "running"
