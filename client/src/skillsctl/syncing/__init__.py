"""Making folders hold an agent's skills."""
