"""Carrying audit events to other systems, at least once and signed."""
