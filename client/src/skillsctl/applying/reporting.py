"""An apply's plan, for a person to read."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

Step = dict[str, Any]

MOST_NAMED = 10
_INDENT = " " * 11


def plan_lines(reply: dict[str, Any], url: str) -> Iterator[str]:
    steps: list[Step] = reply["steps"]
    for step in steps:
        if step["action"] != "unchanged" or step["waiting"] or step["warnings"] or step["notes"]:
            yield from _step_lines(step, f"{url}/t/{reply['tenant']}")
    counts = Counter("wait" if step["waiting"] else step["action"] for step in steps)
    summary = ", ".join(f"{action} {count:,}" for action, count in counts.items()) or "nothing"
    if reply["applied"]:
        yield f"Applied to {reply['tenant']}: {summary}."
    else:
        yield f"Plan for {reply['tenant']}: {summary}. Nothing was changed."
    if counts["propose"]:
        yield "Each proposal waits for a second person, in the inbox."
    if counts["wait"]:
        yield "Apply again once they are approved, to make the changes that wait."


def refusal_lines(steps: Sequence[Step]) -> Iterator[str]:
    """Each reason once, since one may stop a thousand steps."""
    by_error = defaultdict(list)
    for step in steps:
        if step["error"]:
            by_error[step["error"]].append(step["path"] or step["name"])
    for error, names in by_error.items():
        more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
        subject = (
            "" if error.startswith("agents.toml") else f"{', '.join(names[:MOST_NAMED])}{more}: "
        )
        yield f"Refused {subject}{error}"


def _step_lines(step: Step, console: str) -> Iterator[str]:
    number = step["number"] and (
        f"@{step['number']}" if step["kind"] == "skill" else f", version {step['number']}"
    )
    path = f" ({step['path']})" if step["path"] not in (None, "", step["name"]) else ""
    action = "wait" if step["waiting"] else step["action"]
    yield f"{action:<{len(_INDENT)}}{step['kind']} {step['name']}{number or ''}{path}"
    details = [f"A later apply will {step['waiting']} it."] if step["waiting"] else []
    if step["agents"]:
        leaves = "retire" in (step["action"], step["waiting"])
        details.append(f"{'Leaves' if leaves else 'Reaches'} {', '.join(step['agents'])}.")
    if step["approval"]:
        details.append(f"Waits at {console}/proposals/{step['approval']}")
    details += [*step["notes"], *(f"warning: {each}" for each in step["warnings"])]
    yield from (_INDENT + each for each in details)
