from django import template

register = template.Library()


@register.filter
def details(data: dict[str, object]) -> list[tuple[str, object]]:
    """What an event's row says of its data. The proposal gets a link instead."""
    return [
        (name.replace("_", " "), ", ".join(map(str, value)) if isinstance(value, list) else value)
        for name, value in data.items()
        if name != "proposal" and value not in (None, "", [])
    ]
