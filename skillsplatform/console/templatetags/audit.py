import re

from django import template

register = template.Library()


@register.filter
def details(data: dict[str, object]) -> list[tuple[str, object]]:
    """What an event's row says of its data. A proposal has its link, and a token its hint."""
    return [
        (name.replace("_", " "), ", ".join(map(str, value)) if isinstance(value, list) else value)
        for name, value in data.items()
        if name not in {"proposal", "token"} and value not in (None, "", [])
    ]


@register.filter
def abridged(value: object) -> str:
    """A hash as short as the review page gives it, so that the two can be compared."""
    return re.sub(r"\A([0-9a-f]{12})[0-9a-f]{52}\Z", r"\1…", str(value))
