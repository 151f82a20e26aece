"""Daily counts of how revisions are used, and what they show."""
