"""What a person reads before deciding: diffs, flags, impact and exposure."""
