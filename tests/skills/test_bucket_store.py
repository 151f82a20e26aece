"""What S3 stores really do, against moto's server and SeaweedFS."""

import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.core.files.storage import storages

from core.refusals import Refusal
from skills import store
from skills.verifying import fault_in
from skillsplatform.serving.startup import startup_warnings
from tests.backends import S3, SeaweedFS
from tests.faults.s3_proxy import S3Proxy
from tests.processes import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[S3, SeaweedFS])
def server(request):
    with request.param() as server:
        yield server


@pytest.fixture
def proxy(server, settings, monkeypatch):
    with S3Proxy(server) as proxy:
        for name, value in (server.environment | {"AWS_ENDPOINT_URL": proxy.url}).items():
            monkeypatch.setenv(name, value)
        use_bucket(settings, server.bucket)
        yield proxy


def use_bucket(settings, name):
    packages = {"BACKEND": "skills.store.bucket.BucketStore", "OPTIONS": {"bucket_name": name}}
    settings.STORAGES = settings.STORAGES | {"packages": packages}
    settings.SKILLS_S3_BUCKET = name


def error(status, code):
    return status, [], f"<Error><Code>{code}</Code></Error>".encode()


def test_an_orphan_gives_way_and_a_committed_archive_does_not(server, proxy, settings, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", server.url)
    bucket = storages["packages"]
    bucket.put("a", b"first", is_orphan=lambda: False)
    with pytest.raises(FileExistsError):
        bucket.put("a", b"second", is_orphan=lambda: False)
    assert bucket.read("a") == b"first"
    bucket.put("a", b"third", is_orphan=lambda: True)
    assert b"third" in bucket.read("a")


def test_a_write_carries_a_checksum_and_outlasts_a_conflict(world, proxy):
    checksums = []

    def conflict_once(request):
        checksums.append(request.headers["Content-MD5"])
        return request.send() if checksums[1:] else error(409, "ConditionalRequestConflict")

    with proxy.with_fault(conflict_once):
        revision = world.add_skill("refunds")
    assert (len(checksums), all(checksums), fault_in(revision)) == (2, True, None)

    always = proxy.with_fault(lambda request: error(409, "ConditionalRequestConflict"))
    with always, pytest.raises(Refusal, match=r"\(ConditionalRequestConflict\)"):
        store.write_archive(revision, b"")


def test_a_download_that_stalls_is_an_outage_and_then_holds_one_thread(world, proxy):
    revision, requests = world.add_skill("refunds"), []

    def stall(request):
        requests.append(request)
        request.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 1000\r\n\r\nhalf")
        request.connection.recv(1, socket.MSG_PEEK)  # Until the caller hangs up.

    with proxy.with_fault(stall), pytest.raises(Refusal) as refusal:
        store.read_files(revision)
    assert (refusal.value.code, len(requests)) == ("unavailable", 1)

    together = Barrier(2, timeout=3)

    def in_company(request):
        together.wait()
        return request.send()

    with proxy.with_fault(in_company), ThreadPoolExecutor(2) as pool:
        waiting = pool.submit(store.read_files, revision)
        wait_until(lambda: together.n_waiting)
        with pytest.raises(Refusal, match="TimeoutError"):
            store.read_files(revision)
        together.wait()
        files = waiting.result()
        assert list(pool.map(store.read_files, [revision] * 2)) == [files] * 2


def test_a_mistyped_bucket_is_not_taken_for_lost_archives(world, server, proxy, settings):
    revision = world.add_skill("refunds")
    server.client.delete_object(Bucket=server.bucket, Key=store.archive_key(revision))
    assert "is missing" in fault_in(revision)
    use_bucket(settings, "mistyped")
    with pytest.raises(Refusal, match="NoSuchBucket"):
        fault_in(revision)


@pytest.mark.parametrize("header", ["If-None-Match", "If-Match"])
def test_start_up_finds_a_store_that_ignores_a_condition(db, proxy, header):
    def about_the_store():
        return [warning for warning in startup_warnings() if "SKILLS_S3_BUCKET" in warning]

    def ignore(request):
        return (
            (200, [("Content-Length", "0")], b"") if header in request.headers else request.send()
        )

    assert about_the_store() == []
    with proxy.with_fault(ignore):
        [warning] = about_the_store()
    assert "ignores conditional writes" in warning
