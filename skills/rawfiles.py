"""An agent's catalog as raw files, for hosts of the Skills over MCP extension.

A host names no session, so one is kept for it: one for each service, catalog and day. Its pins
are the record of what was offered, and its downloads the record of what was read.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import unquote
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import Action, require
from core.refusals import Refusal
from skills import store
from skills.agents.models import Agent
from skills.agents.outlook import Slot, outlook
from skills.agents.specs import Spec
from skills.agents.versions import find_agent
from skills.models import Revision, Trust
from skills.package import PackageFile, unpack
from skills.references import Reference, find_revision, revision_by_id
from skills.sessions.access import reach_of, refuse_workstation, served_agent, sessions_in_reach
from skills.sessions.catalogs import Recipe, remembered
from skills.sessions.loading import download
from skills.sessions.models import Session

# The extension wants the skill's name as the last folder, so the revision goes before it.
_ROOT = re.compile(r"skill://r([1-9][0-9]{0,8})/([a-z0-9-]{1,64})(?:/|\Z)")


if TYPE_CHECKING:
    from mcp.extensions.skills.types import Skill
    from mcp.types import Resource


@dataclass(frozen=True, slots=True)
class Layout:
    """A skill's files and directories by their URIs, without the files' bytes."""

    entry: "Skill"
    files: Mapping[str, "Resource"]
    directories: Mapping[str, Sequence["Resource"]]


@dataclass(frozen=True, slots=True)
class HostCatalog:
    served: dict[Revision, Layout]
    left_out: list[tuple[str, str]]
    """The name of each skill that is left out, with the reason."""


@dataclass(frozen=True, slots=True)
class ServedSkill:
    """A revision that may be served now, and the session that offered it."""

    layout: Layout
    session_id: UUID


def list_skills(*, actor: Actor) -> list[Layout]:
    agent = _agent_of(actor)
    offer = host_catalog(actor.tenant, agent)
    if offer.served:
        _session_for(actor, agent, offer)
    return list(offer.served.values())


def find_skill(*, actor: Actor, uri: str) -> ServedSkill:
    """Return the skill that `uri` lies in. A revision that was once offered stays readable."""
    agent = _agent_of(actor)
    revision = _revision_in(actor, uri)
    offer = host_catalog(actor.tenant, agent)
    if revision in offer.served:
        return ServedSkill(offer.served[revision], _session_for(actor, agent, offer))
    earlier = sessions_in_reach(**reach_of(actor)).filter(
        kind=Session.Kind.HOST, catalog__pins__revision=revision
    )
    session = earlier.order_by("created_at").last()
    if session is None:
        raise not_offered()
    return ServedSkill(_servable_layout(agent, revision), session.id)


def read_file(*, actor: Actor, uri: str) -> tuple[Layout, PackageFile]:
    """Return one file, byte for byte. As with a download, its whole skill then counts as read."""
    offered = find_skill(actor=actor, uri=uri)
    layout = offered.layout
    if uri not in layout.files:
        raise not_offered()
    _, archive = download(actor=actor, session_id=offered.session_id, name=layout.entry.name)
    path = unquote(uri.removeprefix(layout.entry.uri.removesuffix("SKILL.md")))
    return layout, next(file for file in unpack(archive) if file.path == path)


def host_catalog(tenant: Tenant, agent: Agent) -> HostCatalog:
    """Return the agent's catalog as it resolves now. No skill's fault keeps another out."""
    offer = HostCatalog({}, [])
    for slot in outlook(tenant, Spec.of(agent.version)).slots:
        try:
            revision = _in_catalog(slot)
            offer.served[revision] = _servable_layout(agent, revision)
        except Refusal as refusal:
            # A host would take a short list for the truth, so an outage fails the whole of it.
            if refusal.code == "unavailable":
                raise
            offer.left_out.append((slot.reference.name, refusal.detail))
    return offer


def require_servable(agent: Agent, revision: Revision) -> None:
    """Refuse a revision that hosts may not read now. It is checked at every request."""
    if revision.status == Revision.Status.QUARANTINED:
        raise Refusal("quarantined", f"An admin has quarantined {revision}. Stop using it.")
    if revision.trust == Trust.UNTRUSTED and not agent.untrusted_over_mcp:
        raise Refusal(
            "not_in_catalog",
            f"An agent wrote {revision}. An admin must allow untrusted skills as raw files.",
        )


@transaction.atomic
def set_untrusted_over_mcp(*, actor: Actor, agent: str, allowed: bool) -> None:
    """Let hosts read the agent's untrusted skills with no envelope, or stop them."""
    require(actor, Action.SERVE_UNTRUSTED_FILES)
    row = Agent.objects.filter(pk=find_agent(actor.tenant, agent).pk)
    if row.exclude(untrusted_over_mcp=allowed).update(untrusted_over_mcp=allowed):
        audit.record(actor, "agent.untrusted_over_mcp_set", agent, allowed=allowed)


def not_offered() -> Refusal:
    return Refusal("not_found", "This agent offers nothing at that URI. List its skills again.")


@remembered(512)
def _layout_of(revision_id: UUID) -> Layout | str:
    """Return the layout, or else why the extension finds the revision invalid."""
    # The SDK is large and slow to import, and most processes never need it.
    from mcp.extensions.skills.catalog import SkillCatalog
    from pydantic_core import from_json

    revision = revision_by_id(revision_id)
    root = f"r{revision.number}/{revision.skill.name}"
    files = {f"{root}/{file.path}": file.content for file in store.read_files(revision)}
    uri = f"skill://{root}/SKILL.md"
    try:
        catalog = SkillCatalog(files)
        # YAML can hold a number too long for a host's JSON parser, which would lose the whole list.
        from_json(catalog.skills[uri].model_dump_json())
    except ValueError as error:
        return str(error).removeprefix(f"{root}/").replace(f"skill {uri!r} ", "")
    return Layout(catalog.skills[uri], catalog.resources, catalog.directories)


def _servable_layout(agent: Agent, revision: Revision) -> Layout:
    require_servable(agent, revision)
    layout = _layout_of(revision.id)
    if isinstance(layout, str):
        raise Refusal("invalid_package", f"Hosts would refuse {revision}. {layout}.")
    return layout


def _in_catalog(slot: Slot) -> Revision:
    if slot.revision is None:
        raise Refusal("reference_unresolved", slot.problem)
    if slot.manual:
        raise Refusal(
            "not_in_catalog", "Only a person may invoke it, and a host does not say who asks."
        )
    if slot.dropped:
        raise Refusal("not_in_catalog", "It does not fit the agent's catalog budget.")
    return slot.revision


def _agent_of(actor: Actor) -> Agent:
    require(actor, Action.RUN_SESSIONS)
    refuse_workstation(actor)
    if not actor.bound_agent:
        raise Refusal(
            "invalid_request",
            "Skills are listed for one agent. Use a token that is bound to an agent, "
            "or end the server's address with ?agent=NAME.",
        )
    return served_agent(actor, actor.bound_agent)


def _revision_in(actor: Actor, uri: str) -> Revision:
    if root := _ROOT.match(uri):
        # Its own refusal would tell apart a revision that exists and was not offered.
        with suppress(Refusal):
            return find_revision(actor.tenant, Reference(root[2], int(root[1])))
    raise not_offered()


def _session_for(actor: Actor, agent: Agent, offer: HostCatalog) -> UUID:
    revision_ids = [revision.id for revision in offer.served]
    catalog = Recipe(agent.version, revision_ids, agent.version.budgets).pin()
    session, _ = Session.objects.get_or_create(
        kind=Session.Kind.HOST,
        service_id=actor.service_id,
        external_id=f"skills-over-mcp/{timezone.localdate()}/{catalog.id}",
        defaults={"tenant_id": actor.tenant.id, "agent": agent, "catalog_id": catalog.id},
    )
    return session.id
