"""A tenant's notice channels: managing them, and sending each what it has not yet been told."""

import logging
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.template.defaultfilters import pluralize
from django.utils import timezone

from accounts import audit, teams
from accounts.actors import Actor
from accounts.models import AuditEvent, Team, Tenant
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from approvals.models import Proposal
from approvals.proposals import queue
from core import jobs
from core.refusals import Refusal, require_label
from skills.agents.models import Canary
from skillsplatform.integrations.models import Channel
from skillsplatform.integrations.network import cause_in
from skillsplatform.integrations.notices import addresses
from skillsplatform.integrations.sealing import seal, unseal
from skillsplatform.links import canary_url, inbox_url, review_url, team_url

QUIET = timedelta(minutes=5)
"""After a notice. What arrives meanwhile goes out together."""
CLAIM = timedelta(minutes=15)
"""How long a channel waits for a worker that died while sending."""
LONGEST_RETRY_MINUTES = 60

logger = logging.getLogger(__name__)

MAX_CHANNELS = 10
MAX_NAME = 80
MOST_SENTENCES = 10


def send_due() -> int:
    """Send each due channel its news, and return how many notices went out."""
    due = jobs.due(Channel.objects.filter(paused=False).select_related("tenant", "team"))
    return sum(_announce(channel) for channel in due.order_by("due_at"))


def deliver(channel: Channel, title: str, body: str, link: str) -> bool:
    """Send one message, and keep the outcome on the channel."""
    try:
        destination = addresses.parse(unseal(channel.sealed_address))
        addresses.require_public(destination)
    except Refusal as refusal:
        channel.error = refusal.detail
    else:
        channel.error = _notify(destination, title, body, link)
    if channel.error:
        logger.warning("A notice to channel %s failed. %s", channel.id, channel.error)
    else:
        channel.sent_at = timezone.now()
    Channel.objects.filter(pk=channel.pk).update(error=channel.error, sent_at=channel.sent_at)
    return not channel.error


@transaction.atomic
def add_channel(*, actor: Actor, name: str, address: str, team: Team | None = None) -> Channel:
    """Add a channel. A team's is told only of that team's things."""
    require(actor, Action.MANAGE_NOTICES, team)
    name = require_label("The name", name, most=MAX_NAME)
    if "://" in name:
        raise Refusal("invalid_request", "The name is shown to others. Keep the address out of it.")
    destination = addresses.parse(address)
    lock_tenant(actor.tenant)
    channels = actor.tenant.channels
    if channels.filter(name=name).exists():
        raise Refusal("name_taken", f"There is already a channel called {name}.")
    if channels.filter(team=team).count() >= MAX_CHANNELS:
        whose = "team" if team else "tenant"
        raise Refusal("invalid_request", f"A {whose} can have {MAX_CHANNELS} channels. Remove one.")
    channel = channels.create(
        name=name,
        team=team,
        service=destination.service,
        sealed_address=seal(address.strip()),
        created_by=actor.name,
    )
    audit.record(actor, "channel.added", channel.id, service=channel.service)
    return channel


@transaction.atomic
def remove_channel(*, actor: Actor, channel_id: UUID) -> None:
    channel = _find(actor, channel_id)
    channel.delete()
    audit.record(actor, "channel.removed", channel_id, name=channel.name)


@transaction.atomic
def resume_channel(*, actor: Actor, channel_id: UUID) -> None:
    if Channel.objects.filter(pk=_find(actor, channel_id).pk, paused=True).update(paused=False):
        audit.record(actor, "channel.resumed", channel_id)


def send_test(*, actor: Actor, channel_id: UUID) -> Channel:
    """Send a test at once, and return the channel, whose `error` holds the outcome."""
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


def _notify(destination: addresses.Destination, title: str, body: str, link: str) -> str:
    """Send one message. Return why it failed, or an empty string."""
    # Teams makes no link of a bare address.
    teams = destination.service == Channel.Service.TEAMS
    body += f"\n\n[Open in the console]({link})" if teams else f"\n{link}"
    form = "markdown" if teams else "text"
    with addresses.listening() as log:
        try:
            sent = destination.plugin.notify(title=title, body=body, body_format=form)
        except Exception as error:  # Not logged or passed on, since it may quote the address.
            return cause_in(str(error))
        return "" if sent else cause_in("\n".join(log))


def _announce(channel: Channel) -> bool:
    team, told = channel.team, channel.told
    waiting = list(channel.tenant.proposals.pending().filter(Q(owner=team) if team else Q()))
    stages = {str(p.id): "expiring" if p.expires_soon else "new" for p in waiting}
    news = [p for p in waiting if told.get(str(p.id)) != stages[str(p.id)]]
    canaries = Canary.objects.filter(agent__tenant=channel.tenant, status=Canary.Status.HALTED)
    canaries = canaries.filter(agent__owner=team) if team else canaries
    events = teams.news_for(team).filter(at__gte=channel.created_at) if team else ()
    happened = {f"event-{event.pk}": event for event in events}
    halted = {str(canary.id): canary for canary in canaries.select_related("agent").order_by("id")}
    if worse := [canary for key, canary in halted.items() if key not in told]:
        # By itself, so that it is not missed. Proposals have the next turn.
        message, stages = _halt_message(channel.tenant, worse), told
    elif team and (untold := [event for key, event in happened.items() if key not in told]):
        message, stages = _team_message(team, untold), told
    elif news:
        message = _message(channel.tenant, news, len(waiting))
    else:
        return False
    stages |= dict.fromkeys(halted, "halted")
    if not worse:
        stages |= dict.fromkeys(happened, "told")
    # If another worker has moved its due time meanwhile, that one has told it this news.
    claimed = jobs.claim(Channel.objects.filter(pk=channel.pk, due_at=channel.due_at), CLAIM)
    if claimed is None:
        return False
    if deliver(claimed, *message):
        jobs.release(claimed, QUIET, told=stages, failures=0)
        return True
    pause = timedelta(minutes=min(2**channel.failures, LONGEST_RETRY_MINUTES))
    jobs.release(claimed, pause, failures=channel.failures + 1)
    return False


def _message(tenant: Tenant, news: list[Proposal], waiting: int) -> tuple[str, str, str]:
    """Return a notice's title, body and link. It names no skill, since an agent chose that name."""
    expiring = sum(proposal.expires_soon for proposal in news)
    new = len(news) - expiring
    lines = []
    if new:
        lines.append(f"{new} new proposal{pluralize(new)}.")
    if expiring:
        lines.append(f"{expiring} {pluralize(expiring, 'expires,expire')} within a day.")
    if queue.is_full(tenant):
        lines.append("The queue is full, so agents cannot propose and reviews are paused.")
    link = review_url(news[0]) if len(news) == 1 else inbox_url(tenant)
    title = f"{waiting} {pluralize(waiting, 'proposal waits,proposals wait')} in {tenant.slug}"
    return title, " ".join(lines), link


def _halt_message(tenant: Tenant, canaries: list[Canary]) -> tuple[str, str, str]:
    """Return a notice of halted canaries. An admin named each agent, so that is safe to send."""
    title = f"{len(canaries)} {pluralize(len(canaries), 'canary was,canaries were')} halted"
    body = " ".join(
        f"The candidate on {canary.agent} was clearly worse, and gets no new sessions."
        for canary in canaries
    )
    return f"{title} in {tenant.slug}", body, canary_url(canaries[0])


def _team_message(team: Team, events: list[AuditEvent]) -> tuple[str, str, str]:
    sentences = list(dict.fromkeys(map(teams.in_words, events)))
    if (more := len(sentences) - MOST_SENTENCES) > 0:
        sentences[MOST_SENTENCES:] = [f"The team's page has {more} more."]
    return f"News for the team {team} in {team.tenant.slug}", " ".join(sentences), team_url(team)


def _find(actor: Actor, channel_id: UUID) -> Channel:
    require(actor, Action.MANAGE_NOTICES)
    channel = actor.tenant.channels.filter(pk=channel_id).first()
    if channel is None:
        raise Refusal("not_found", "There is no such channel. It may have been removed.")
    return channel
