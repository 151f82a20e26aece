import pytest

from skillsplatform.serving.bodies import MAX_BODY_BYTES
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
