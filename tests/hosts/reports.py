"""What the server has been told."""

from skills.sessions.models import Load, Run


def uses():
    loads = Load.objects.filter(session__parent=None).order_by("session_id", "sequence")
    return [f"{load.name}@{load.revision.number}" for load in loads]


def runs():
    return list(Run.objects.order_by("id").values_list("status", "tool_calls"))


def told(text, relay):
    """How many requests held the text."""
    return sum(text.encode() in body for body in relay.bodies)
