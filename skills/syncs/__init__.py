"""Serving an agent's skills to folders on computers, and recording their use there."""
