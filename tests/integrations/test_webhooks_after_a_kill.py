"""With real processes: what was acknowledged is delivered, whoever dies."""

from tests.faults.site import Site
from tests.integrations.receivers import webhook_server
from tests.world import ok


def test_an_event_outlives_the_server_that_was_killed_just_after_its_commit(deployment, redis):
    # With Redis, `serve` runs no worker, so nothing can have been sent before the kill.
    site = Site(deployment, SKILLS_WEBHOOK_ALLOW="127.0.0.1", **redis.environment)
    with webhook_server() as receiver:
        body = {"url": receiver.url, "events": ["revision.written"]}
        ok(site.call("POST", "/webhooks", site.person, json=body), 201)
        ok(site.upload("returns", "Text."))
        site.server.kill()
        assert receiver.posts == []

        deployment.worker().wait_for(lambda: receiver.posts)
        assert [post["data"]["subject"] for post in receiver.posts] == ["returns@1"]
