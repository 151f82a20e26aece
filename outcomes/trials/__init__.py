"""Trials: the same cases, run with and without a change, before anyone approves it."""
