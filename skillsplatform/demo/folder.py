"""The demo's own data folder. This runs before the settings are read."""

import os
from pathlib import Path

from platformdirs import user_data_path

_REAL_DEPLOYMENT = (
    "DATABASE_URL",
    "REDIS_URL",
    "SKILLS_PUBLIC_URL",
    "SKILLS_S3_BUCKET",
    "SKILLS_SECRET_KEY",
)


def enter_demo_folder() -> None:
    """Point this process and its children away from any real deployment's data."""
    parent = Path(os.environ.get("SKILLS_DATA_DIR") or user_data_path("skillsplatform"))
    for name in _REAL_DEPLOYMENT:
        os.environ.pop(name, None)
    os.environ.update(SKILLS_DATA_DIR=str(parent / "demo"), SKILLS_AUTHORING="true")
    # A line for each request would scroll the password out of sight.
    os.environ.setdefault("SKILLS_LOG_LEVEL", "warning")
