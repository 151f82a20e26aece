"""What a host waits for: each hook against a bare start of Python, and a start with no server.

    python -m benchmarks.hooks

Exits 1 if a target is missed.
"""

import shlex
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "client/src"))

from tests.hosts.desks import Desk, settle
from tests.servers import Deployment
from tests.skillsctl.computer import Computer

SKILLS, ROUNDS, STARTS = 100, 15, 3
MOST_TIMES_BARE, MOST_START_SECONDS = 4, 2
EVENTS = {
    "UserPromptSubmit": {"prompt": "Refund order 4411."},
    "PostToolUse": {"tool_name": "Bash", "tool_input": {}, "tool_response": "line\n" * 6000},
    "Stop": {},
}


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, Deployment(folder) as deployment:
        token = fill(deployment)
        server = deployment.serve()
        computer = Computer(Path(folder, "home"), server.url)
        computer.environment |= {"SKILLS_URL": server.url, "SKILLS_TOKEN": token}
        computer("connect", "claude-code", "--agent", "coding")
        desk = Desk(computer)
        worst = time_hooks(desk)
        delays = [time_start(desk, "up")]
        server.stop()
        delays.append(time_start(desk, "down"))
        delays.append(time_start(desk, "hanging", port=server.port))
    return int(worst > MOST_TIMES_BARE or max(delays) >= MOST_START_SECONDS)


def fill(deployment: Deployment) -> str:
    names = [f"skill-{number}" for number in range(SKILLS)]
    for name in names:
        path = deployment.folder / "skills" / name / "SKILL.md"
        path.parent.mkdir(parents=True)
        path.write_text(f"---\nname: {name}\ndescription: About {name}.\n---\nDo it well.\n")
    deployment.run("tenant", "create", "acme")
    deployment.run("skill", "import", "--tenant=acme", "skills")
    options = [f"--skill={name}" for name in names]
    deployment.run("agent", "set", "--tenant=acme", "coding", "--preset=coding", *options)
    return deployment.token("session.write")


def time_hooks(desk: Desk) -> float:
    """Each hook is paired with a bare start just before it, so that both meet the same load."""
    pairs: dict[str, list[tuple[float, float]]] = {event: [] for event in EVENTS}
    for _ in range(ROUNDS):
        for event, fields in EVENTS.items():
            bare = seconds(desk, [sys.executable, "-c", "pass"], "")
            hook = seconds(desk, shlex.split(desk.command(event)), desk.payload(**fields))
            pairs[event].append((bare, hook))
            if event != "PostToolUse":
                settle(desk.computer, "claude-code")
    ratios = {event: statistics.median(b / a for a, b in each) for event, each in pairs.items()}
    for event, each in pairs.items():
        bare, hook = (1000 * statistics.median(column) for column in zip(*each, strict=True))
        print(f"{event:17} {hook:4.0f} ms against {bare:3.0f} ms: {ratios[event]:.1f} times")
    return max(ratios.values())


def time_start(desk: Desk, state: str, port: int | None = None) -> float:
    """With `port`, a socket there takes connections and never answers."""
    delays = []
    for _ in range(STARTS):
        with socket.create_server(("127.0.0.1", port or 0)):
            events = ("SessionStart", "UserPromptSubmit")
            commands = [shlex.split(desk.command(event)) for event in events]
            delays.append(sum(seconds(desk, command, desk.payload()) for command in commands))
        settle(desk.computer, "claude-code")
    print(f"Start and first prompt, server {state:8} at most {max(delays):.2f} s")
    return max(delays)


def seconds(desk: Desk, command: list[str], payload: str) -> float:
    environment, started = desk.computer.environment, time.perf_counter()
    done = subprocess.run(command, input=payload, env=environment, capture_output=True, text=True)
    taken = time.perf_counter() - started
    assert (done.returncode, done.stderr) == (0, ""), done
    return taken


if __name__ == "__main__":
    raise SystemExit(main())
