"""How the two sides of a canary compare."""
