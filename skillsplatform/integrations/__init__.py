"""What the platform tells other systems."""
