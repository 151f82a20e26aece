"""An admin adds a webhook, follows its deliveries and removes it. Nothing here is sent."""

import re
from datetime import timedelta

from django.utils import timezone

from skillsplatform.demo import connections
from skillsplatform.demo.story import Demo
from skillsplatform.integrations.models import Delivery
from skillsplatform.integrations.webhooks.delivering import post
from skillsplatform.integrations.webhooks.managing import add_webhook

LIST = "/t/acme/webhooks"


def test_a_refusal_keeps_the_chosen_events_in_view_and_a_secret_is_shown_once(world, as_admin):
    assert "<details>" in as_admin.get(LIST).text
    form = {"url": "ftp://hooks.invalid", "events": ["proposal.*"]}
    refused = as_admin.post(LIST, form).text
    assert "Give an address such as" in refused
    assert "<details open>" in refused

    added = as_admin.post(LIST, form | {"url": "https://hooks.invalid"})
    webhook = world.tenant.webhooks.get()
    assert webhook.events == ["proposal.*"]
    assert "no-store" in added["Cache-Control"]
    assert re.search(r"whsec_\S{44}", added.text)
    assert "whsec_" not in as_admin.get(f"{LIST}/{webhook.id}").text


def test_the_page_follows_what_is_soon_due_and_says_when_nothing_moves(world, as_admin):
    webhook, _ = add_webhook(actor=world.admin, url="https://hooks.invalid")
    address = f"{LIST}/{webhook.id}"
    as_admin.post(f"{address}/test")

    def page(minutes):
        webhook.deliveries.update(attempts=1, due_at=timezone.now() + timedelta(minutes=minutes))
        text = as_admin.get(address).text
        return "hx-trigger" in text, "next try is due" in text, "no worker is running" in text

    assert page(30) == (False, False, False)
    assert page(0.5) == (True, False, False)
    assert page(-5) == (True, True, True)

    as_admin.post(f"{address}/remove")
    assert "No webhooks" in as_admin.get(LIST).text


def test_the_demo_shows_a_prune_and_deliveries_and_reaches_nothing(world, as_admin, monkeypatch):
    demo = Demo(tenant=world.tenant, admin=world.admin, operator=world.operator, runtime=None)
    for step in (
        connections.add_audit_webhook,
        connections.apply_repository,
        connections.record_deliveries,
    ):
        step(demo)

    page = as_admin.get(f"{LIST}/{world.tenant.webhooks.get().id}").text
    assert all(words in page for words in ("skill.retired", "Delivered", "Given up"))
    assert "This skill is retired" in as_admin.get("/t/acme/skills/paper-vouchers").text
    monkeypatch.delattr("skillsplatform.integrations.webhooks.delivering.look_up")
    assert "nothing was sent" in post(Delivery.objects.earliest("event")).error
