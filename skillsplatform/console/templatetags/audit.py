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
