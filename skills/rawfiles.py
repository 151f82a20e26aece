"""An agent's catalog as raw files, for hosts of the Skills over MCP extension.

A host names no session, so one is kept for it: one for each service, catalog and day. Its pins
are the record of what was offered, and its downloads the record of what was read.
"""

import re
from collections.abc import Iterable, Sequence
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
from core import memory
from core.refusals import Refusal
from skills import store
from skills.agents.models import Agent
from skills.agents.outlook import Slot, outlook
from skills.agents.specs import Spec
from skills.agents.versions import find_agent
from skills.models import Revision, Trust
from skills.package import SKILL_MD, PackageFile, unpack
from skills.package.limits import MIB
from skills.references import Reference, find_revision, revision_by_id
from skills.sessions.access import reach_of, refuse_workstation, served_agent, sessions_in_reach
from skills.sessions.catalogs import Recipe, remembered
from skills.sessions.loading import download
from skills.sessions.models import Session

# The extension wants the skill's name as the last folder, so the revision goes before it.
_ROOT = re.compile(r"skill://r([1-9][0-9]{0,8})/([a-z0-9-]{1,64})(?:/|\Z)")

MAX_LIST_BYTES = 4 * MIB
"""A host's list has every skill's front matter, and the address and digest of each of its files."""

if TYPE_CHECKING:
    from mcp.extensions.skills.catalog import SkillCatalog
    from mcp.extensions.skills.types import Skill
    from mcp.types import Resource


@dataclass(frozen=True, slots=True)
class Listing:
    """What a host's lists say of one skill."""

    entry: "Skill"
    skill_md: "Resource"
    size: int
    """The bytes of the entry as JSON."""


@dataclass(frozen=True, slots=True)
class HostCatalog:
    served: dict[Revision, Listing]
    left_out: list[tuple[str, str]]
    """The name of each skill that is left out, with the reason."""


@dataclass(frozen=True, slots=True)
class ServedSkill:
    """A revision that may be served now, and the session that offered it."""

    revision: Revision
    listing: Listing
    session_id: UUID


def list_skills(*, actor: Actor) -> list[Listing]:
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
        return ServedSkill(revision, offer.served[revision], _session_for(actor, agent, offer))
    earlier = sessions_in_reach(**reach_of(actor)).filter(
        kind=Session.Kind.HOST, catalog__pins__revision=revision
    )
    session = earlier.order_by("created_at").last()
    if session is None:
        raise not_offered()
    return ServedSkill(revision, _servable_listing(agent, revision), session.id)


def read_file(*, actor: Actor, uri: str) -> tuple["Resource", PackageFile]:
    """Return one file, byte for byte. As with a download, its whole skill then counts as read."""
    offered = find_skill(actor=actor, uri=uri)
    entry = offered.listing.entry
    assert not isinstance(entry.resources, str)
    if all(each.uri != uri for each in entry.resources):
        raise not_offered()
    _, archive = download(actor=actor, session_id=offered.session_id, name=entry.name)
    path = unquote(uri.removeprefix(entry.uri.removesuffix(SKILL_MD)))
    files = {file.path: file for file in unpack(archive) if file.path in {path, SKILL_MD}}
    return _laid_out(offered.revision, files.values()).resources[uri], files[path]


def read_directory(*, actor: Actor, uri: str) -> Sequence["Resource"]:
    revision = find_skill(actor=actor, uri=uri).revision
    directories = _laid_out(revision, store.read_files(revision)).directories
    if uri not in directories:
        raise not_offered()
    return directories[uri]


def host_catalog(tenant: Tenant, agent: Agent) -> HostCatalog:
    """Return the agent's catalog as it resolves now. No skill's fault keeps another out."""
    offer, size = HostCatalog({}, []), 0
    for slot in outlook(tenant, Spec.of(agent.version)).slots:
        try:
            revision = _in_catalog(slot)
            _require_room(size)  # No package is read once the list is full.
            listing = _servable_listing(agent, revision)
            _require_room(size := size + listing.size)
            offer.served[revision] = listing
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


@remembered(2048, weigh=lambda listing: 5 * getattr(listing, "size", 0))
def _listing_of(revision_id: UUID) -> Listing | str:
    """Return the listing, or else why the extension finds the revision invalid."""
    from pydantic_core import from_json

    revision = revision_by_id(revision_id)
    root = _root_of(revision)
    uri = f"skill://{root}/SKILL.md"
    try:
        laid_out = _laid_out(revision, store.read_files(revision))
        # YAML can hold a number too long for a host's JSON parser, which would lose the whole list.
        from_json(listed := laid_out.skills[uri].model_dump_json().encode())
    except ValueError as error:
        return str(error).removeprefix(f"{root}/").replace(f"skill {uri!r} ", "")
    return Listing(laid_out.skills[uri], laid_out.resources[uri], len(listed))


def _laid_out(revision: Revision, files: Iterable[PackageFile]) -> "SkillCatalog":
    # The SDK is large and slow to import, and most processes never need it.
    from mcp.extensions.skills.catalog import SkillCatalog

    return SkillCatalog({f"{_root_of(revision)}/{file.path}": file.content for file in files})


def _root_of(revision: Revision) -> str:
    return f"r{revision.number}/{revision.skill.name}"


def _servable_listing(agent: Agent, revision: Revision) -> Listing:
    require_servable(agent, revision)
    listing = _listing_of(revision.id)
    if isinstance(listing, str):
        raise Refusal("invalid_package", f"Hosts would refuse {revision}. {listing}.")
    return listing


def _require_room(size: int) -> None:
    memory.expect(16 * size)
    if size > MAX_LIST_BYTES:
        raise Refusal(
            "not_in_catalog",
            f"It does not fit a host's list, which holds {MAX_LIST_BYTES // MIB} MiB of front "
            "matter and files' names. Give this host an agent with fewer skills.",
        )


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
