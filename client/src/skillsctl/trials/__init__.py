"""Answering a trial's cases with a command."""
