"""Skills on a computer that no sync wrote. They are kept only while tenant and owner both agree."""

from collections.abc import Iterable, Mapping

from django.db import transaction
from django.db.models import QuerySet

from accounts.actors import Actor
from accounts.models import OtherSkill
from accounts.permissions import Action, may
from accounts.tenants import Switch, lock_tenant
from accounts.workstations import own_workstation
from core.refusals import Refusal

MAX_OTHER_SKILLS = 2_000


@transaction.atomic
def report_other_skills(*, actor: Actor, digest: str, skills: Iterable[Mapping[str, str]]) -> None:
    """Replace what a workstation has reported. Each later sync must repeat `digest` to keep it."""
    tenant = lock_tenant(actor.tenant)
    workstation = own_workstation(actor, lock=True)
    actor.require_authority()
    if not Switch.OTHER_SKILLS.is_on(tenant):
        raise Refusal("invalid_request", f"{tenant} does not ask for other skills.")
    workstation.other_skills.all().delete()
    OtherSkill.objects.bulk_create(OtherSkill(workstation=workstation, **each) for each in skills)
    workstation.other_skills_digest = digest
    workstation.save(update_fields=["other_skills_digest"])


def readable_other_skills(actor: Actor) -> QuerySet[OtherSkill]:
    """Return those of the person's own computers, or of all for an operator or an admin."""
    if not Switch.OTHER_SKILLS.is_on(actor.tenant):
        return OtherSkill.objects.none()
    rows = OtherSkill.objects.filter(workstation__service__tenant=actor.tenant)
    if may(actor, Action.READ_WORKSTATION_RUNS):
        return rows
    return rows.filter(workstation__owner=actor.user_id)
