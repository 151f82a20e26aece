"""What a server checks before it starts, beyond the form of each setting.

A wrong setting stops it. An outage only warns: sessions open and skills load without Redis and S3.
"""

import os
from collections.abc import Iterator
from difflib import get_close_matches
from ssl import SSLCertVerificationError
from typing import cast

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files.storage import storages
from django.db import connection

from skillsplatform.settings.environment import names_read

STRONG_KEY_LENGTH = 50


def startup_warnings() -> Iterator[str]:
    yield from _misspelt_settings()
    if len(settings.SECRET_KEY) < STRONG_KEY_LENGTH:
        yield f"SKILLS_SECRET_KEY is weak. Give it {STRONG_KEY_LENGTH} or more random characters."
    if connection.vendor != "sqlite" and not settings.SKILLS_S3_BUCKET:
        yield (
            f"Without SKILLS_S3_BUCKET, archives are kept in {settings.SKILLS_DATA_DIR}. "
            "Every server and worker needs that same folder."
        )
    yield from redis_warnings()
    if settings.SKILLS_S3_BUCKET:
        yield from _try_bucket()


def redis_warnings() -> Iterator[str]:
    if not settings.REDIS_URL:
        return
    from redis import AuthenticationError, Redis, RedisError, ResponseError

    try:
        with Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS) as client:
            client.ping()
    except (AuthenticationError, ResponseError, TypeError, ValueError) as error:
        raise ImproperlyConfigured(f"REDIS_URL is not accepted: {error}") from error
    except RedisError as error:
        if isinstance(cause := error.__context__, SSLCertVerificationError):
            raise ImproperlyConfigured(
                f"REDIS_URL: the server's certificate is not trusted ({cause.verify_message}). "
                "Check the host's name, or name its authority with ?ssl_ca_certs=FILE."
            ) from error
        yield "Redis does not answer at REDIS_URL. Reviews and signing in wait until it does."


def _misspelt_settings() -> Iterator[str]:
    for name in sorted(os.environ.keys() - names_read):
        if meant := get_close_matches(name, names_read, n=1, cutoff=0.9):
            yield f"{name} is not a setting, and is ignored. Did you mean {meant[0]}?"


def _try_bucket() -> Iterator[str]:
    from botocore import exceptions

    from skills.store.bucket import BucketStore

    outage = "S3 does not answer for SKILLS_S3_BUCKET. Imports and approvals wait until it does."
    store = cast(BucketStore, storages["packages"])
    try:
        store.client.head_bucket(Bucket=settings.SKILLS_S3_BUCKET)
    except (exceptions.ConnectionError, exceptions.HTTPClientError):
        yield outage
    except exceptions.ClientError as error:
        status = error.response["ResponseMetadata"]["HTTPStatusCode"]
        if status < 500:
            raise ImproperlyConfigured(
                f"SKILLS_S3_BUCKET: S3 answers {status} for {settings.SKILLS_S3_BUCKET!r}. "
                "Check that the bucket exists, and that the AWS_* credentials may list it."
            ) from error
        yield outage
    except (exceptions.BotoCoreError, ValueError) as error:
        raise ImproperlyConfigured(f"Check SKILLS_S3_BUCKET and AWS_*: {error}") from error
    else:
        try:
            if not store.honours_conditions():
                yield (
                    "The store at SKILLS_S3_BUCKET ignores conditional writes, so a delayed write "
                    "could overwrite a revision's archive. Upgrade it, or use another."
                )
        except store.faults as error:
            yield f"SKILLS_S3_BUCKET takes no write ({store.cause_of(error)}). Imports will fail."
