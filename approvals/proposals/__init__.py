"""A proposal's life: from a call that asks for a change to a person's decision."""
