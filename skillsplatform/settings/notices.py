"""Notices of proposals that wait."""
