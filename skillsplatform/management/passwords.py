"""Passwords for the accounts that commands make."""

from django.utils.crypto import get_random_string

# No two of these look alike in a terminal's font.
_LEGIBLE = "abcdefghjkmnpqrstuvwxyz23456789"


def new_password() -> str:
    return "-".join(get_random_string(5, _LEGIBLE) for _ in range(4))
