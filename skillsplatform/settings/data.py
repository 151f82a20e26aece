"""Where state lives. Each variable replaces one embedded part."""

from typing import Any
from urllib.parse import SplitResult, parse_qsl, unquote

from django.core.exceptions import ImproperlyConfigured

from .environment import DATA_DIR, address, data_folder, servers, text

_SQLITE: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "OPTIONS": {
        # A deferred transaction fails at once, without waiting, when it turns into a write.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
}
_POSTGRESQL_OPTIONS = {
    # Without these, a server that vanishes holds a request for a quarter of an hour.
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}
REDIS_TIMEOUTS = {"socket_connect_timeout": 1, "socket_timeout": 1}


def _database() -> dict[str, Any]:
    example = "postgres://USER:PASSWORD@HOST:5432/NAME"
    url = address("DATABASE_URL", {"postgres", "postgresql", "sqlite"}, example, several=True)
    name = unquote(url.path[1:]) if url else str(data_folder() / "db.sqlite3")
    if name in {"", ":memory:"}:
        raise ImproperlyConfigured(f"DATABASE_URL must end with a database's name: {example}.")
    database = _postgresql(url) if url and url.scheme != "sqlite" else _SQLITE
    given = parse_qsl(url.query) if url else []
    options = {option: int(value) if value.isdecimal() else value for option, value in given}
    return database | {"NAME": name, "CONN_MAX_AGE": 600, "OPTIONS": database["OPTIONS"] | options}


def _postgresql(url: SplitResult) -> dict[str, Any]:
    hosts = servers(url)
    # Of several servers, libpq would take the first that answers, though it be a standby.
    primary = {"target_session_attrs": "read-write"} if len(hosts) > 1 else {}
    return {
        "ENGINE": "django.db.backends.postgresql",
        "USER": unquote(url.username or ""),
        "PASSWORD": unquote(url.password or ""),
        "HOST": ",".join(unquote(host.hostname or "") for host in hosts),
        "PORT": ",".join(str(host.port or "") for host in hosts),
        "OPTIONS": _POSTGRESQL_OPTIONS | primary,
    }


def _cache() -> dict[str, Any]:
    if address("REDIS_URL", {"redis", "rediss"}, "redis://HOST:6379/0"):
        return {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": "skillsplatform",
            "OPTIONS": REDIS_TIMEOUTS,
        }
    return {
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": str(data_folder() / "cache"),
    }


def _package_store() -> dict[str, Any]:
    if not SKILLS_S3_BUCKET:
        location = data_folder() / "packages"
        return {"BACKEND": "skills.store.folder.FolderStore", "OPTIONS": {"location": location}}
    if set(SKILLS_S3_BUCKET) & set("/: "):
        raise ImproperlyConfigured(
            "SKILLS_S3_BUCKET must be a bucket's name alone. The address goes in AWS_ENDPOINT_URL."
        )
    return {
        "BACKEND": "skills.store.bucket.BucketStore",
        "OPTIONS": {
            "bucket_name": SKILLS_S3_BUCKET,
            "region_name": text("AWS_REGION") or None,
        },
    }


REDIS_URL = text("REDIS_URL")
SKILLS_S3_BUCKET = text("SKILLS_S3_BUCKET")
SKILLS_DATA_DIR = DATA_DIR
KEEPS_LOCAL_STATE = not (text("DATABASE_URL") and REDIS_URL and SKILLS_S3_BUCKET)

DATABASES = {"default": _database()}
CACHES = {"default": _cache()}
STORAGES = {
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
    "packages": _package_store(),
}
