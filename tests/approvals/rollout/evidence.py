"""Evidence files."""

from unittest.mock import patch

from approvals.rollout import gate
from approvals.rollout.evidence import activate, add_evidence

HEADER = (
    "task,baseline_completed,authored_completed,baseline_policy_failures,authored_policy_failures"
)
LABELS = {"model_policy": "default", "policy_profile": "default"}


def pairs_csv(pairs=30, wins=6, losses=0, less_safe=0):
    results = ["false,true"] * wins + ["true,false"] * losses
    results += ["true,true"] * (pairs - len(results))
    rows = [f"task-{at},{result},0,{int(at < less_safe)}" for at, result in enumerate(results)]
    return "\n".join([HEADER, *rows, ""]).encode()


PASSING = pairs_csv()
FAILING = pairs_csv(wins=5)


def upload(world, data=PASSING, **labels):
    return add_evidence(actor=world.admin, data=data, file_name="pairs.csv", **LABELS | labels)


def open_gate(world, **labels):
    upload(world, **labels)
    return activate(actor=world.admin, **LABELS | labels)


def open_gate_at(world, authoring_version):
    """As the release with that version did."""
    with patch.object(gate, "AUTHORING_VERSION", authoring_version):
        return open_gate(world)
