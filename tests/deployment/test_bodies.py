import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from skillsplatform.serving.bridge import LANES, MAX_BODY_BYTES
from tests.processes import PATIENCE
from tests.world import ok, refused


@pytest.mark.parametrize(
    ("accept", "kind"), [("text/html", "text/html"), ("*/*", "application/problem+json")]
)
def test_an_oversized_upload_is_refused_unread_from_anyone(client, accept, kind):
    reply = client.post(
        "/t/acme/import", headers={"Accept": accept}, CONTENT_LENGTH=str(MAX_BODY_BYTES + 1)
    )

    assert reply.status_code == 413
    assert reply["Content-Type"].startswith(kind)
    assert "over the limit of 100 MiB" in reply.text


def test_a_body_sent_in_chunks_is_read_and_held_to_the_same_limits(embedded, shop):
    shop.copy_to(embedded)
    server = embedded.serve()

    def send(*chunks):
        return server.post("/api/v1/sessions", iter(chunks), token=shop.token)

    assert ok(send(b'{"agent": ', b'"support"}'), 201)["agent"] == "support"
    refused(send(*[b" " * 2**20] * 9), 413, "too_large")


def test_a_large_body_gets_its_refusal_whenever_the_client_reads(embedded, shop):
    shop.copy_to(embedded)
    server = embedded.serve()

    def send(body, token=shop.token, **options):
        return server.post("/api/v1/sessions", body, token=token, **options)

    refused(send(bytes(20 * 2**20)), 413, "too_large")
    refused(send(bytes(MAX_BODY_BYTES + 1)), 413, "too_large")
    refused(send(bytes(7 * 2**20), token="wrong"), 401, "unauthenticated")
    for length in [20 * 2**20, MAX_BODY_BYTES + 1] * LANES["other"]:
        refused(send(b"", headers={"Content-Length": str(length)}), 413, "too_large")
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as kept_alive:
        for token, status in [("wrong", 401), (shop.token, 400)] * 3:
            headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
            kept_alive.request("POST", "/api/v1/sessions", bytes(2**20), headers)
            reply = kept_alive.getresponse()
            assert (reply.status, json.load(reply)["status"]) == (status, status)
    assert server.stop() == 0
    assert '"level":"error"' not in server.output
