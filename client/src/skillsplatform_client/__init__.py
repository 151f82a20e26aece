"""Gives a Python agent the skills that a skillsplatform server governs."""

from ._clients import AsyncClient, AsyncRun, AsyncSession, Client, Run, Session
from ._errors import BadPackage, ReadOnlyPath, Refused, SkillsError, Unavailable
from ._packages import check_write
from ._shapes import Approval, Catalog, Comment, Entry, Load, McpPrompt, Report, Score, Tool
from ._trials import TrialAnswer, TrialCase

__all__ = [
    "Approval",
    "AsyncClient",
    "AsyncRun",
    "AsyncSession",
    "BadPackage",
    "Catalog",
    "Client",
    "Comment",
    "Entry",
    "Load",
    "McpPrompt",
    "ReadOnlyPath",
    "Refused",
    "Report",
    "Run",
    "Score",
    "Session",
    "SkillsError",
    "Tool",
    "TrialAnswer",
    "TrialCase",
    "Unavailable",
    "check_write",
]
