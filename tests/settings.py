"""The real settings, on a throw-away data folder. DATABASE_URL alone is taken from outside."""

import atexit
import os
import shutil
import tempfile

import trustme

for name in list(os.environ):
    if name.startswith(("SKILLS_", "AWS_")) or name == "REDIS_URL":
        del os.environ[name]

_folder = tempfile.mkdtemp(prefix="skillsplatform-test-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ.update(SKILLS_DATA_DIR=tempfile.mkdtemp(dir=_folder), AWS_EC2_METADATA_DISABLED="true")
# Each new HTTP client would read every public authority's certificate, and tests stay on loopback.
os.environ["SSL_CERT_FILE"] = f"{_folder}/authority.pem"
trustme.CA().cert_pem.write_to_path(os.environ["SSL_CERT_FILE"])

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
