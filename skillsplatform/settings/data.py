"""Where state lives. Each variable replaces one embedded part."""

from typing import Any

from .environment import DATA_DIR, data_folder, env

REDIS_URL = env.str("REDIS_URL", "")
SKILLS_S3_BUCKET = env.str("SKILLS_S3_BUCKET", "")
SKILLS_DATA_DIR = DATA_DIR

_database: dict[str, Any]
if env.str("DATABASE_URL", ""):
    _database = env.db_url("DATABASE_URL")
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_folder() / "db.sqlite3"}

if _database["ENGINE"] == "django.db.backends.sqlite3":
    _database["OPTIONS"] = {
        # A deferred transaction fails at once, without waiting, when it turns into a write.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }

DATABASES = {"default": {**_database, "CONN_MAX_AGE": 600}}

CACHES = {
    "default": (
        {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}
        if REDIS_URL
        else {
            "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
            "LOCATION": str(data_folder() / "cache"),
        }
    )
}

STORAGES = {
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
    "packages": (
        {"BACKEND": "skills.store.bucket.BucketStore", "OPTIONS": {"bucket_name": SKILLS_S3_BUCKET}}
        if SKILLS_S3_BUCKET
        else {
            "BACKEND": "skills.store.folder.FolderStore",
            "OPTIONS": {"location": data_folder() / "packages"},
        }
    ),
}
