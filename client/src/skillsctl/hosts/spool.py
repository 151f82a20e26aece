"""All that a hook does. Its host waits meanwhile, so this imports next to nothing."""

import os
import sys
import time

from skillsctl.state import held, read_json, state_path, write_json

# -P keeps the project's folder, where a host starts its hooks, off the import path.
RUN_SKILLSCTL = ("-P", "-m", "skillsctl")
SYNC_PATIENCE = 1.2
CONNECTION, EVENTS, SYNCS_WANTED = "connection.json", "events", "syncs-wanted"
_LONGEST_ARGUMENT = 8192
_MAX_PINS = 1000
# The folders whose `skills` each host reads, under the home folder and under a project.
_READS = {
    "claude-code": (".claude",),
    "codex": (".agents",),
    "gemini": (".agents", ".gemini"),
    "opencode": (".agents", ".claude"),
}


def host_path(host: str, *parts: str) -> str:
    return state_path("hosts", host, *parts)


def spool_event(host: str, moment: str, payload: dict[str, object], *, wait: bool = False) -> None:
    """Spool one event. With `wait`, give the sync that it starts a short while to finish."""
    connection = read_json(host_path(host, CONNECTION))
    if connection is None:
        return
    deadline = time.monotonic() + SYNC_PATIENCE
    name = f"{time.time_ns()}-{os.getpid()}.json"
    cwd = _text(payload.get("cwd")) or os.getcwd()
    folders = _folders_read(host, connection["folder"], cwd)
    event = {
        "moment": moment,
        "time": time.time(),
        "held": _held_in(folders, connection["tenant"]),
        "folders": folders,
        "cwd": cwd,
        "conversation": _text(payload.get("session_id")),
        # A subagent's events name its own transcript, which never leaves the computer.
        "transcript": "" if payload.get("agent_id") else _text(payload.get("transcript_path")),
        "source": _text(payload.get("source")),
        "prompt": _text(payload.get("prompt")),
        "tool": _text(payload.get("tool_name")),
        "arguments": _texts(payload.get("tool_input")),
    }
    if "SKILL.md" in _texts(payload.get("tool_input")).get("command", ""):
        event["output"] = _text(payload.get("tool_response"))[:_LONGEST_ARGUMENT]
    # Cursor runs Claude Code's hooks too. It gets the sync, but its conversations are not Claude's.
    if event["conversation"] and "cursor_version" not in payload:
        write_json(host_path(host, EVENTS, name), event)
    wanted = host_path(host, SYNCS_WANTED, name)
    if moment in ("start", "prompt"):
        write_json(wanted, None)
    if moment not in ("tool", "failed-tool"):
        start_sender(host)
    while wait and os.path.exists(wanted) and time.monotonic() < deadline:
        time.sleep(0.01)


def start_sender(host: str) -> None:
    """Start the sender apart from the host's pipes and process group, so the host does not wait."""
    import subprocess

    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    subprocess.Popen(
        [sys.executable, *RUN_SKILLSCTL, "send", host],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=state_path(),
        start_new_session=True,
        creationflags=flags,
    )


def _folders_read(host: str, own: str, cwd: str) -> list[str]:
    """Return the folders in which the host finds skills, starting with the one that it prefers."""
    # Claude Code keeps its project's skills when its shell moves elsewhere.
    project = os.environ.get("CLAUDE_PROJECT_DIR") if host == "claude-code" else None
    roots = [os.path.abspath(project or cwd)]
    while not os.path.exists(os.path.join(roots[-1], ".git")):
        if (parent := os.path.dirname(roots[-1])) == roots[-1]:
            break
        roots.append(parent)
    home = os.path.expanduser("~")
    personal = [own, *(os.path.join(home, name, "skills") for name in _READS[host])]
    local = [os.path.join(root, name, "skills") for root in roots for name in _READS[host]]
    ordered = local + personal if host in ("gemini", "opencode") else personal + local
    return list(filter(os.path.isdir, dict.fromkeys(ordered)))


def _held_in(folders: list[str], tenant: str) -> dict[str, int]:
    """Return the synced revisions that the host sees. A skill hides later ones of its name."""
    found: dict[str, int] = {}
    for place, folder in enumerate(folders):
        for name, revision in held(folder, tenant=tenant).items():
            rivals = (os.path.join(earlier, name, "SKILL.md") for earlier in folders[:place])
            if len(found) < _MAX_PINS and not any(map(os.path.isfile, rivals)):
                found[name] = revision
    return found


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _texts(arguments: object) -> dict[str, str]:
    items = arguments.items() if isinstance(arguments, dict) else ()
    return {key: value[:_LONGEST_ARGUMENT] for key, value in items if isinstance(value, str)}
