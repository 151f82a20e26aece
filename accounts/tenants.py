"""Tenants, and the switches that each can turn on."""

from collections.abc import Mapping
from enum import Enum

from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.models import OtherSkill, Tenant, Via, Workstation
from accounts.permissions import Action, require
from core.refusals import Refusal, is_name, require_name


@transaction.atomic
def create_tenant(slug: str, *, evaluation: bool = False) -> Tenant:
    """Create a tenant. Only the deployment's owner can, so there is no actor to check."""
    kind = Tenant.Kind.EVALUATION if evaluation else Tenant.Kind.PRODUCTION
    tenant, created = Tenant.objects.get_or_create(
        slug=require_name("A tenant's slug", slug), defaults={"kind": kind}
    )
    if not created:
        raise Refusal("name_taken", f"The tenant {slug} exists already.")
    audit.record(Actor.command(tenant), "tenant.created", slug, kind=kind)
    return tenant


def find_tenant(slug: str) -> Tenant:
    tenant = Tenant.objects.filter(slug=slug).first() if is_name(slug) else None
    if tenant is None:
        raise Refusal(
            "not_found",
            f"There is no tenant {slug!r}. Make it with `skillsplatform tenant create`.",
        )
    return tenant


def lock_tenant(tenant: Tenant) -> Tenant:
    """Lock the tenant's row and return it afresh. Inserts that only refer to it do not wait."""
    return Tenant.objects.select_for_update(no_key=True).get(pk=tenant.pk)


class Switch(Enum):
    SECOND_PERSON = (
        "Second person",
        "Nobody decides what they wrote, amended or imported, or what came through a token that "
        "they made. Edits, imports, copies and adoptions then wait in the inbox for someone else.",
        True,
    )
    SUGGESTIONS = (
        "Suggestions",
        "A background review that finds a fault in a person's skill may suggest a fix. "
        "Runs that loaded one are sent to the reviewer's model, even while the gate is shut. "
        "Nothing changes unless an admin adopts it, as its author.",
    )
    POOR_SCORES_ONLY = (
        "Review only poor scores",
        "A run is reviewed only once its success score is under 0.5. Until then its transcript "
        "waits, masked and cut, for 30 days at most.",
    )
    TRY_EVERY_PROPOSAL = (
        "Try every proposal",
        "Each proposal whose skill has cases gets a trial with the built-in runner, which spends "
        "your model's tokens.",
    )
    REQUIRE_TRIAL = (
        "Require a trial",
        "A proposal is approved only once it has a trial, and none with more losses than wins. An "
        "admin may override that, with a reason.",
    )
    SHADOW = (
        "Shadow",
        "Background reviews run while the rollout gate is shut. What they propose can be read, "
        "tried and denied, but not approved until an admin activates passing evidence.",
    )
    OTHER_SKILLS = (
        "Ask for other skills",
        "Workstations report the name and content hash of each skill that no sync wrote, if their "
        "owner connected with --report-other-skills. Turning this off deletes what they reported.",
    )

    def __init__(self, label: str, meaning: str, binds_admins: bool = False) -> None:
        """A switch that `binds_admins` is turned off only by the deployment's owner."""
        self.label, self.meaning, self.binds_admins = label, meaning, binds_admins

    @property
    def key(self) -> str:
        """The switch's name as it is stored, and as the API spells it."""
        return self.name.lower()

    @property
    def flag(self) -> str:
        return self.key.replace("_", "-")

    def is_on(self, tenant: Tenant) -> bool:
        return self.key in tenant.switches


@transaction.atomic
def set_switches(*, actor: Actor, wanted: Mapping[Switch, bool]) -> Tenant:
    """Set the named switches, leave the others as they were, and return the tenant."""
    require(actor, Action.SET_SWITCHES)
    tenant = lock_tenant(actor.tenant)
    for switch, on in wanted.items():
        if on == switch.is_on(tenant):
            continue
        if not on and switch.binds_admins and actor.via != Via.COMMAND:
            raise Refusal(
                "role_missing",
                f"Only the deployment's owner can turn {switch.label} off, with "
                f"`skillsplatform tenant set {tenant} --no-{switch.flag}`.",
            )
        tenant.switches = sorted({*tenant.switches} ^ {switch.key})
        audit.record(actor, f"switch.{'on' if on else 'off'}", switch.key)
        if switch is Switch.OTHER_SKILLS and not on:
            OtherSkill.forget(Workstation.objects.filter(service__tenant=tenant))
    tenant.save(update_fields=["switches"])
    return tenant
