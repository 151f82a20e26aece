"""Which of an agent's skills hosts are offered, and why the others are left out."""

from dataclasses import dataclass

from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Tenant
from accounts.permissions import Action, require
from skills.agents.models import Agent
from skills.agents.outlook import Slot, outlook
from skills.agents.specs import Spec
from skills.agents.versions import find_agent
from skills.models import Revision, Trust
from skills.rawfiles.layout import Layout, layout_of


@dataclass(frozen=True, slots=True)
class Offer:
    served: dict[Revision, Layout]
    left_out: list[tuple[str, str]]
    """Names, each with its reason."""


def offer_of(tenant: Tenant, agent: Agent) -> Offer:
    """The agent's catalog as it resolves now. No skill's fault keeps another out."""
    offer = Offer({}, [])
    for slot in outlook(tenant, Spec.of(agent.version)).slots:
        try:
            revision = _in_catalog(slot)
            offer.served[revision] = servable_layout(agent, revision)
        except Refusal as refusal:
            # A host would take a short list for the truth, so an outage fails the whole of it.
            if refusal.code == "unavailable":
                raise
            offer.left_out.append((slot.reference.name, refusal.detail))
    return offer


def require_servable(agent: Agent, revision: Revision) -> None:
    """Asked at every request, since a quarantine or an admin's change must hold at once."""
    if revision.status == Revision.Status.QUARANTINED:
        raise Refusal("quarantined", f"An admin has quarantined {revision}. Stop using it.")
    if revision.trust == Trust.UNTRUSTED and not agent.untrusted_over_mcp:
        raise Refusal(
            "not_in_catalog",
            f"An agent wrote {revision}. An admin must allow untrusted skills as raw files.",
        )


def servable_layout(agent: Agent, revision: Revision) -> Layout:
    require_servable(agent, revision)
    layout = layout_of(revision.id)
    if isinstance(layout, str):
        raise Refusal("invalid_package", f"Hosts would refuse {revision}. {layout}.")
    return layout


@transaction.atomic
def set_untrusted_over_mcp(*, actor: Actor, agent: str, allowed: bool) -> None:
    """Let hosts read the agent's untrusted skills with no envelope, or stop them."""
    require(actor, Action.SERVE_UNTRUSTED_FILES)
    row = Agent.objects.filter(pk=find_agent(actor.tenant, agent).pk)
    if row.exclude(untrusted_over_mcp=allowed).update(untrusted_over_mcp=allowed):
        audit.record(actor, "agent.untrusted_over_mcp_set", agent, allowed=allowed)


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
