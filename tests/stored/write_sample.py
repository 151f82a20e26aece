"""Write a sample of this release's data: python -m tests.stored.write_sample VERSION

A sample is a database as SQL, its archives, and the replies that the API gave on it.
"""

import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import django

from tests.model_servers import ModelServer
from tests.servers import SECRET_KEY

SAMPLES = Path(__file__).parent / "samples"


def main(version):
    target = SAMPLES / version
    target.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as data, ModelServer() as model:
        for name in ("DATABASE_URL", "REDIS_URL", "SKILLS_S3_BUCKET"):
            os.environ.pop(name, None)
        os.environ.update(
            model.review_settings(),
            DJANGO_SETTINGS_MODULE="skillsplatform.settings",
            SKILLS_DATA_DIR=data,
            SKILLS_SECRET_KEY=SECRET_KEY,
            SKILLS_AUTHORING="true",
            SKILLS_LOG_LEVEL="warning",
        )
        django.setup()
        from tests.stored.history import write_history

        expected = write_history(model)
        (target / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
        with closing(sqlite3.connect(Path(data, "db.sqlite3"))) as database:
            (target / "db.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")
        shutil.copytree(Path(data, "packages"), target / "packages")


if __name__ == "__main__":
    main(sys.argv[1])
