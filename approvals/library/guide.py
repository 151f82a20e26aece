"""The built-in skill on writing skills. A tenant gets it when an admin first asks for it."""

from pathlib import Path

from accounts.actors import Actor
from accounts.errors import Refusal
from approvals.library.imports import ImportResult, Plan, plan_imports, write_import
from skills.models import Skill, Source
from skills.package import find_skills

GUIDE = "skill-authoring-guide"


def install_guide(*, actor: Actor) -> None:
    result = _import(actor)
    if result.error:
        raise Refusal("name_taken", f"The built-in {GUIDE} cannot be added. {result.error}")


def upgrade_guides() -> None:
    """Bring this release's text to tenants that have the guide, unless they have withdrawn it."""
    for skill in Skill.objects.filter(name=GUIDE, source=Source.BUILTIN, live__isnull=False):
        _import(Actor.system(skill.tenant))


def plan_guide(*, actor: Actor) -> Plan:
    found = find_skills(Path(__file__).parent / GUIDE)
    [plan] = plan_imports(actor=actor, found=found, source=Source.BUILTIN)
    return plan


def _import(actor: Actor) -> ImportResult:
    return write_import(actor=actor, plan=plan_guide(actor=actor))
