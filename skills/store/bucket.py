"""Archives in an S3 bucket."""

from collections.abc import Callable
from functools import partial

from boto3.exceptions import Boto3Error
from botocore.exceptions import BotoCoreError, ClientError
from storages.backends.s3 import S3Storage

from skills.package.packing import made_unique


class BucketStore(S3Storage):  # type: ignore[misc]
    faults = (BotoCoreError, Boto3Error, ClientError, OSError)

    def put(self, name: str, data: bytes, *, is_orphan: Callable[[], bool]) -> None:
        """Every write is conditional, so one that timed out cannot land later on a commit."""
        client = self.connection.meta.client
        where = {"Bucket": self.bucket_name, "Key": self._normalize_name(name)}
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
