"""A module for each command, with `main(arguments)`, which gives the exit status."""
