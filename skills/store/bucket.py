"""Archives in an S3 bucket."""

from collections.abc import Callable
from functools import partial

from boto3.exceptions import Boto3Error
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from storages.backends.s3 import S3Storage

from skills.package.packing import made_unique


class BucketStore(S3Storage):  # type: ignore[misc]
    faults = (BotoCoreError, Boto3Error, ClientError, OSError)
    # A write holds its skill's lock and a web thread, so it must give up in seconds.
    client_config = Config(
        connect_timeout=2,
        read_timeout=4,
        retries={"mode": "standard", "total_max_attempts": 2},
        # Many S3-compatible stores refuse the default checksums. Each read is verified anyway.
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
    )

    def put(self, name: str, data: bytes, *, is_orphan: Callable[[], bool]) -> None:
        """Every write is conditional, so one that timed out cannot land later on a commit."""
        client = self.connection.meta.client
        where = {"Bucket": self.bucket_name, "Key": name}
        put_object = partial(client.put_object, **where, ContentType="application/zstd")
        try:
            put_object(Body=data, IfNoneMatch="*")
        except ClientError as error:
            if error.response["Error"]["Code"] != "PreconditionFailed":
                raise
            # The tag is read before the check, so it can only be an orphan's tag.
            etag = client.head_object(**where)["ETag"]
            if not is_orphan():
                raise FileExistsError(name) from error
            # Rewriting an orphan's own bytes would keep its tag, which a delayed write may name.
            put_object(Body=made_unique(data), IfMatch=etag)
