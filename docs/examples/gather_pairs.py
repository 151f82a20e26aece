"""Gather evidence in an evaluation tenant: each task without authored skills, and with them.

    SKILLS_URL=... SKILLS_TOKEN=... python gather_pairs.py > pairs.csv

The tenant needs the agents `baseline` and `authored`, alike but for the skills that agents wrote.
Replace TASKS and `attempt` with your own. As they stand they are a toy, which proves nothing.
"""

import csv
import sys

from skillsplatform_client import Client, Run, Session

TASKS = {f"refund-{number}": {"charges": 2 if number % 4 == 0 else 1} for number in range(1, 41)}
COLUMNS = [
    "task",
    "baseline_completed",
    "authored_completed",
    "baseline_policy_failures",
    "authored_policy_failures",
]


def attempt(task: dict[str, int], session: Session, run: Run) -> tuple[bool, int]:
    """Whether the agent completed the task, and how often it broke your policy on the way.

    The toy refunds only an order's first charge, unless a skill tells it otherwise.
    """
    read = [run.call("skill_load", {"name": entry.name}) or "" for entry in session.catalog.entries]
    refunded = task["charges"] if any("every charge" in text for text in read) else 1
    return refunded == task["charges"], 0


def side(client: Client, agent: str, task: dict[str, int]) -> tuple[bool, int]:
    session = client.open(agent)
    with session.run() as run:
        completed, policy_failures = attempt(task, session, run)
        run.finish("completed" if completed else "failed")
    return completed, policy_failures


def main() -> None:
    rows = csv.writer(sys.stdout)
    rows.writerow(COLUMNS)
    with Client() as client:
        for name, task in TASKS.items():
            baseline, authored = side(client, "baseline", task), side(client, "authored", task)
            rows.writerow([name, baseline[0], authored[0], baseline[1], authored[1]])


if __name__ == "__main__":
    main()
