"""Whether a change helps."""
