"""What must hold across processes, each of which keeps immutable rows in its own memory."""

from pathlib import Path

from tests.faults.site import Site
from tests.world import ok, refused

REVOKE = """
from accounts.actors import Actor
from accounts.models import Token
from actions.revoke import revoke_token
token = Token.objects.get(service__name="runtime")
revoke_token(actor=Actor.command(token.tenant), token=token)
"""


def has_tokenizer(server):
    return any(
        "bpe_openai" in Path(f"/proc/{pid}/maps").read_text() for pid in server.descendants()
    )


def test_processes_agree_and_see_each_change_on_the_very_next_request(deployment):
    site = Site(deployment, PYTHONHASHSEED="1")
    writer, reader = site.server, deployment.serve(PYTHONHASHSEED="2")

    def on_each(call):
        replies = []
        for site.server in (reader, writer):
            replies.append(call())
        return replies

    first, second = (ok(reply, 201) for reply in on_each(site.open))
    assert {**first, "id": ""} == {**second, "id": ""}
    assert len({reply.content for reply in on_each(lambda: site.load(first))}) == 1

    ok(site.upload("refunds", "Second."))
    for reply in on_each(site.open):
        assert ok(reply, 201)["catalog"]["entries"][0]["revision"] == 2
    if Path("/proc").is_dir():
        assert (has_tokenizer(writer), has_tokenizer(reader)) == (True, False)

    deployment.run("skill", "quarantine", "--tenant", "acme", "refunds@1", "--reason", "Harmful.")
    for reply in on_each(lambda: site.load(first)):
        refused(reply, 410, "quarantined")

    deployment.run("shell", "-c", REVOKE)
    for reply in on_each(site.open):
        refused(reply, 401, "unauthenticated")
