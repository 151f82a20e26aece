"""Archives in an S3 bucket."""

import hashlib
import threading
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from boto3.exceptions import Boto3Error
from botocore.awsrequest import AWSRequest
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, ConnectTimeoutError, ReadTimeoutError
from storages.backends.s3 import S3Storage

from skills.package.packing import made_unique

PROBE = "skills/conditional-writes"
CONFLICT_PAUSES = (0.1, 0.5)


class BucketStore(S3Storage):  # type: ignore[misc]
    faults = (BotoCoreError, Boto3Error, ClientError, OSError)
    # A write holds its skill's lock and a web thread, so it must give up in seconds.
    client_config = Config(
        connect_timeout=2,
        read_timeout=4,
        retries={"mode": "standard", "total_max_attempts": 2},
        # Many S3-compatible stores refuse the default checksums. All take Content-MD5.
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
    )

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._silent = False
        self._asking = threading.Lock()

    @cached_property
    def client(self) -> Any:
        """One S3 client for all threads, where the storage would make one for each."""
        client = self.connection.meta.client
        client.meta.events.register("before-sign.s3.PutObject", _send_at_once, "send-at-once")
        return client

    def read(self, name: str) -> bytes:
        """Read in one request. The storage's own `open` would try a stalled download five times."""
        with self._alone_while_silent():
            try:
                reply = self.client.get_object(Bucket=self.bucket_name, Key=name)
            except self.client.exceptions.NoSuchKey:
                raise FileNotFoundError(name) from None
            return bytes(reply["Body"].read())

    def put(self, name: str, data: bytes, *, is_orphan: Callable[[], bool]) -> None:
        """Write conditionally, so that a write that timed out cannot replace a later commit."""
        with self._alone_while_silent():
            if self._put_if(name, data, IfNoneMatch="*"):
                return
            # The tag is read before the check, so it can only be an orphan's tag.
            etag = self.client.head_object(Bucket=self.bucket_name, Key=name)["ETag"]
            # Rewriting an orphan's own bytes would keep its tag, which a delayed write may name.
            if not (is_orphan() and self._put_if(name, made_unique(data), IfMatch=etag)):
                raise FileExistsError(name)

    def honours_conditions(self) -> bool:
        """Return whether the store obeys conditional writes.

        Some take the headers and ignore them.
        """
        self._put_if(PROBE, b"probe", IfNoneMatch="*")
        unmet = [{"IfNoneMatch": "*"}, {"IfMatch": f'"{"0" * 32}"'}]
        return not any(self._put_if(PROBE, b"probe", **condition) for condition in unmet)

    def cause_of(self, fault: Exception) -> str:
        return _code(fault) or type(fault).__name__

    @contextmanager
    def _alone_while_silent(self) -> Iterator[None]:
        """After a timeout, let one caller wait at a time, or they would take every web thread."""
        alone = self._silent
        if alone and not self._asking.acquire(blocking=False):
            raise TimeoutError
        timed_out = False
        try:
            yield
        except (ConnectTimeoutError, ReadTimeoutError):
            timed_out = True
            raise
        finally:
            self._silent = timed_out
            if alone:
                self._asking.release()

    def _put_if(self, name: str, data: bytes, **condition: str) -> bool:
        # A bucket with Object Lock takes no write without a checksum.
        checksum = b64encode(hashlib.md5(data, usedforsecurity=False).digest()).decode()
        pauses = list(CONFLICT_PAUSES)
        while True:
            try:
                self.client.put_object(
                    Bucket=self.bucket_name,
                    Key=name,
                    Body=data,
                    ContentMD5=checksum,
                    ContentType="application/zstd",
                    **condition,
                )
            except ClientError as error:
                if _code(error) == "PreconditionFailed":
                    return False
                if _code(error) != "ConditionalRequestConflict" or not pauses:
                    raise
                time.sleep(pauses.pop(0))
            else:
                return True


def _code(fault: Exception) -> str:
    return fault.response.get("Error", {}).get("Code", "") if isinstance(fault, ClientError) else ""


def _send_at_once(request: AWSRequest, **_: Any) -> None:
    """Drop the Expect header, since SeaweedFS hangs on a connection whose body it has refused."""
    del request.headers["Expect"]
