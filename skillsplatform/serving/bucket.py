"""The S3 client's options. They are not in the settings, so that boto3 loads only when used."""

from botocore.config import Config

from skills.store.bucket import BucketStore


class ImpatientBucket(BucketStore):
    # A write holds its skill's lock and a web thread, so it must give up in seconds.
    client_config = Config(
        connect_timeout=2,
        read_timeout=4,
        retries={"mode": "standard", "total_max_attempts": 2},
        # Many S3-compatible stores refuse the default checksums. Each read is verified anyway.
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
    )
