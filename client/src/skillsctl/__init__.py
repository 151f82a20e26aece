"""The `skillsctl` command. Its commands are public, and its modules are not."""
