"""What reviews and trials share: leases on background work, and conversations with a model."""
