"""Listing and reading skills as raw files.

A host names no session, so one is kept for it: one for each service, catalog and day. Its pins
are the record of what was offered, and its downloads the record of what was read.
"""

from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote
from uuid import UUID

from django.utils import timezone

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.permissions import Action, require
from skills.agents.models import Agent
from skills.agents.versions import find_agent
from skills.models import Revision
from skills.package import PackageFile, unpack
from skills.rawfiles.layout import Layout, reference_in
from skills.rawfiles.offer import Offer, offer_of, servable_layout
from skills.references import find_revision
from skills.sessions.access import reach_of, refuse_workstation, sessions_in_reach
from skills.sessions.loading import download
from skills.sessions.models import Session
from skills.sessions.pins import pin_catalog


@dataclass(frozen=True, slots=True)
class Offered:
    """A revision that may be served now, and the session that offered it."""

    layout: Layout
    session_id: UUID


def list_skills(*, actor: Actor) -> list[Layout]:
    agent = _agent_of(actor)
    offer = offer_of(actor.tenant, agent)
    if offer.served:
        _session_for(actor, agent, offer)
    return list(offer.served.values())


def find_skill(*, actor: Actor, uri: str) -> Offered:
    """The skill that `uri` lies in. As with any pin, a revision that was once offered stays."""
    agent = _agent_of(actor)
    revision = _revision_in(actor, uri)
    offer = offer_of(actor.tenant, agent)
    if revision in offer.served:
        return Offered(offer.served[revision], _session_for(actor, agent, offer))
    earlier = sessions_in_reach(**reach_of(actor)).filter(
        kind=Session.Kind.HOST, catalog__pins__revision=revision
    )
    session = earlier.order_by("created_at").last()
    if session is None:
        raise not_offered()
    return Offered(servable_layout(agent, revision), session.id)


def read_file(*, actor: Actor, uri: str) -> tuple[Layout, PackageFile]:
    """One file, byte for byte. As with a download, its whole skill then counts as read."""
    offered = find_skill(actor=actor, uri=uri)
    layout = offered.layout
    if uri not in layout.files:
        raise not_offered()
    _, archive = download(actor=actor, session_id=offered.session_id, name=layout.entry.name)
    path = unquote(uri.removeprefix(layout.entry.uri.removesuffix("SKILL.md")))
    return layout, next(file for file in unpack(archive) if file.path == path)


def not_offered() -> Refusal:
    return Refusal("not_found", "This agent offers nothing at that URI. List its skills again.")


def _agent_of(actor: Actor) -> Agent:
    require(actor, Action.RUN_SESSIONS)
    refuse_workstation(actor)
    if not actor.bound_agent:
        raise Refusal(
            "invalid_request",
            "Skills are listed for one agent. Use a token that is bound to an agent, "
            "or end the server's address with ?agent=NAME.",
        )
    return find_agent(actor.tenant, actor.bound_agent)


def _revision_in(actor: Actor, uri: str) -> Revision:
    if reference := reference_in(uri):
        # Its own refusal would tell apart a revision that exists and was not offered.
        with suppress(Refusal):
            return find_revision(actor.tenant, reference)
    raise not_offered()


def _session_for(actor: Actor, agent: Agent, offer: Offer) -> UUID:
    version = agent.version
    revision_ids = [revision.id for revision in offer.served]
    catalog = pin_catalog(version, revision_ids, budgets=version.budgets)
    session, _ = Session.objects.get_or_create(
        kind=Session.Kind.HOST,
        service_id=actor.service_id,
        external_id=f"skills-over-mcp/{timezone.localdate()}/{catalog.id}",
        defaults={"tenant_id": actor.tenant.id, "agent": agent, "catalog_id": catalog.id},
    )
    return session.id
