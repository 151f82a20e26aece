"""Rehearse the whole rollout on a throw-away deployment, printing each command as it runs.

    python docs/examples/rehearse_rollout.py

It needs the server and the client installed, and no model.
"""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

import httpx2

from skillsplatform_client import Client

GATHER = Path(__file__).resolve().with_name("gather_pairs.py")
PROGRAM = [sys.executable, "-m", "skillsplatform"]
LABELS = "--model-policy default --policy-profile default"
SCOPES = "--scope session.write --scope skill.write"
DECIDING = "--scope approval.read --scope approval.resolve"
LESSON = """\
---
name: split-refunds
description: Use when refunding an order that was paid in several charges.
---
List the order's charges, and refund every charge on its own.
"""


def rehearse() -> None:
    command("tenant create lab --evaluation")
    command("tenant create shop")
    command("user create operator@example.com --tenant lab --role operator")
    command("agent set --tenant lab baseline")
    command("agent set --tenant shop support")
    lab = command(f"token create --tenant lab --service trial {SCOPES}")
    shop = command(f"token create --tenant shop --service runtime {SCOPES}")
    operator = command(f"token create --tenant lab --user operator@example.com {DECIDING}")

    with serving() as url:
        learn_a_skill(url, lab, operator)
        command("agent set --tenant lab authored --skill split-refunds")
        with Path("pairs.csv").open("w") as pairs:
            environment = os.environ | {"SKILLS_URL": url, "SKILLS_TOKEN": lab}
            subprocess.run([sys.executable, GATHER], env=environment, stdout=pairs, check=True)

        print(command(f"evidence add --tenant shop {LABELS} pairs.csv"))
        print("Before activation, production has the tools:", tools(url, shop))
        print(command(f"evidence activate --tenant shop {LABELS}"))
        print("After activation, production has the tools:", tools(url, shop))


def learn_a_skill(url: str, runtime: str, operator: str) -> None:
    """An agent proposes, and an operator approves: in real use, after reading it in the inbox."""
    with Client(url, runtime) as client, client.open("baseline").run(origin="user") as run:
        proposal = {"operation": "create", "name": "split-refunds", "skill_md": LESSON}
        run.call("skill_manage", {**proposal, "summary": "I missed an order's second charge."})
    [approval] = run.approvals
    with httpx2.Client(headers={"Authorization": f"Bearer {operator}"}, timeout=60) as http:
        address = f"{url}/api/v1/approvals/{approval.id}"
        decision = {"decision": "approve", "digest": http.get(address).json()["digest"]}
        http.post(f"{address}/decision", json=decision).raise_for_status()


def tools(url: str, token: str) -> list[str]:
    with Client(url, token) as client:
        return [tool.name for tool in client.open("support").tools]


def command(line: str) -> str:
    print(f"$ skillsplatform {line}", flush=True)
    return subprocess.check_output([*PROGRAM, *shlex.split(line)], text=True).strip()


@contextmanager
def serving() -> Iterator[str]:
    serve = [*PROGRAM, "serve", "--port", "0", "--workers", "1"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield next(line.split()[2] for line in server.stdout if line.startswith("Serving on"))
        finally:
            server.terminate()
            server.communicate()


if __name__ == "__main__":
    # The toy's pairs must never reach a real deployment.
    for name in list(os.environ):
        if name.startswith("SKILLS_") or name in {"DATABASE_URL", "REDIS_URL"}:
            del os.environ[name]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(SKILLS_DATA_DIR=folder, SKILLS_AUTHORING="true", SKILLS_LOG_LEVEL="error")
        rehearse()
