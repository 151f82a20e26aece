"""Adding, testing and removing the channels that a tenant's notices go to."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal, require_label
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from skillsplatform.integrations.models import Channel
from skillsplatform.integrations.notices import addresses
from skillsplatform.integrations.notices.sending import deliver
from skillsplatform.integrations.sealing import seal
from skillsplatform.links import inbox_url

MAX_CHANNELS = 10
MAX_NAME = 80


@transaction.atomic
def add_channel(*, actor: Actor, name: str, address: str) -> Channel:
    require(actor, Action.MANAGE_NOTICES)
    name = require_label("The name", name, most=MAX_NAME)
    if "://" in name:
        raise Refusal("invalid_request", "The name is shown to others. Keep the address out of it.")
    destination = addresses.parse(address)
    lock_tenant(actor.tenant)
    channels = actor.tenant.channels
    if channels.filter(name=name).exists():
        raise Refusal("name_taken", f"There is already a channel called {name}.")
    if channels.count() >= MAX_CHANNELS:
        raise Refusal("invalid_request", f"A tenant can have {MAX_CHANNELS} channels. Remove one.")
    channel = channels.create(
        name=name,
        service=destination.service,
        sealed_address=seal(address.strip()),
        created_by=actor.name,
    )
    audit.record(actor, "channel.added", channel.id, service=channel.service)
    return channel


@transaction.atomic
def remove_channel(*, actor: Actor, channel_id: UUID) -> None:
    _find(actor, channel_id).delete()
    audit.record(actor, "channel.removed", channel_id)


def send_test(*, actor: Actor, channel_id: UUID) -> Channel:
    """Sent at once, so that the admin sees the outcome: the channel's `error` is empty or not."""
    channel = _find(actor, channel_id)
    body = "Notices of waiting proposals will arrive here."
    sent = deliver(
        channel, f"A test notice from {actor.tenant.slug}", body, inbox_url(actor.tenant)
    )
    if sent:
        # What waited out the channel's failures can go now.
        failing = Channel.objects.filter(pk=channel.pk, failures__gt=0)
        failing.update(failures=0, due_at=timezone.now())
    audit.record(actor, "channel.tested", channel.id, sent=sent)
    return channel


def _find(actor: Actor, channel_id: UUID) -> Channel:
    require(actor, Action.MANAGE_NOTICES)
    channel = actor.tenant.channels.filter(pk=channel_id).first()
    if channel is None:
        raise Refusal("not_found", "There is no such channel. It may have been removed.")
    return channel
