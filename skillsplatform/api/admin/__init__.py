"""What the console does, for programs. Each route calls the service that the console calls."""
