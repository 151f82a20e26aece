"""The real settings, on a throw-away data folder. DATABASE_URL alone is taken from outside."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith(("SKILLS_", "AWS_")) or name == "REDIS_URL":
        del os.environ[name]

_folder = tempfile.mkdtemp(prefix="skillsplatform-test-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ.update(SKILLS_DATA_DIR=_folder, AWS_EC2_METADATA_DISABLED="true")

from skillsplatform.settings import *  # noqa: E402, F403
from skillsplatform.settings import DATABASES  # noqa: E402

SKILLS_AUTHORING = True
# Otherwise each test client would index every static file before its first request.
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

DATABASES["default"]["CONN_MAX_AGE"] = 0
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # Waiting for the disk guards only against a power cut.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
