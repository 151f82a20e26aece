"""How people sign in."""

SIGNIN_APPS: list[str] = []
SIGNIN_MIDDLEWARE: list[str] = []
