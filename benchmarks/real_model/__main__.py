"""Trials, an improvement, the envelope and the reviewer, measured with a real model.

    python -m benchmarks.real_model FOLDER --url http://127.0.0.1:8080/v1 --model NAME

Any server that speaks chat completions will do, and MODEL_API_KEY is its key. FOLDER keeps a
deployment and every answer, so the same command takes a stopped run up again.
"""

import argparse
import importlib
import os
from pathlib import Path

import django

PARTS = ["envelope", "edits", "reviewer", "banking", "improving", "stock"]
TASKS = ["transfers", "second-seed", "reworded", "cards", "shop", "selection"]
NEED_DATA = {"banking", "improving", "stock"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--url", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all that can run")
    parser.add_argument("--transcripts", type=int, default=24, help="for the reviewer, up to 24")
    parser.add_argument("--task", action="append", choices=TASKS, help="to improve; default: all")
    parser.add_argument("--banking77", type=Path, help="a folder with its train.csv and test.csv")
    parser.add_argument(
        "--cases", type=int, default=100, help="test messages of BANKING77, up to 200"
    )
    parser.add_argument("--reply-tokens", type=int, default=1024, help="the most in one reply")
    options = parser.parse_args()
    parts = options.part or [part for part in PARTS if part not in NEED_DATA or options.banking77]
    if NEED_DATA & set(parts) and not (
        options.banking77 and (options.banking77 / "test.csv").is_file()
    ):
        parser.error("--banking77 must name a folder that holds BANKING77's test.csv")
    if not 0 <= options.cases <= 200:
        parser.error("--cases is from 0 to 200")
    options.key = os.environ.get("MODEL_API_KEY", "none")
    _enter_deployment(options)
    for part in parts:
        importlib.import_module(f"benchmarks.real_model.{part}").measure(options)


def _enter_deployment(options: argparse.Namespace) -> None:
    """An embedded one of its own, whatever deployment the environment names."""
    for name in [*os.environ]:
        if name.startswith("SKILLS_") or name in {"DATABASE_URL", "REDIS_URL"}:
            del os.environ[name]
    os.environ.update(
        DJANGO_SETTINGS_MODULE="skillsplatform.settings",
        SKILLS_DATA_DIR=str(options.folder.resolve() / "data"),
        SKILLS_AUTHORING="true",
        SKILLS_BACKGROUND_REVIEW="true",
        SKILLS_REVIEW_MODEL=f"openai:{options.model}",
        SKILLS_REVIEW_BASE_URL=options.url,
        SKILLS_REVIEW_API_KEY=options.key,
        SKILLS_REVIEW_SECONDS="3600",
        SKILLS_TRIAL_SECONDS="3600",
        SKILLS_REPLY_TOKENS=str(options.reply_tokens),  # A small model can loop.
    )
    django.setup()
    from skillsplatform.management.schema import prepare_database

    prepare_database(upgrade=True)


if __name__ == "__main__":
    main()
