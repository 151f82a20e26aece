"""Compiled statements and triggers, for SQLite and PostgreSQL alike."""
