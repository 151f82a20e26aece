"""`skillsctl send HOST`, which a hook starts in the background."""

from skillsctl.hosts.sending import send_in_background


def main(arguments: list[str]) -> int:
    [host] = arguments
    send_in_background(host)
    return 0
