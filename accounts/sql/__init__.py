"""All the SQL that is written by hand, for SQLite and PostgreSQL alike."""
