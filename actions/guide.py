"""The built-in skill that teaches agents to write skills: adding it, and keeping it current."""

from pathlib import Path

from accounts.actors import Actor
from accounts.permissions import Action, require
from actions.importing import Plan, plan_imports, write_import
from core.refusals import Refusal
from skills.models import Skill, Source
from skills.package import find_skills

GUIDE = "skill-authoring-guide"


def install_guide(*, actor: Actor) -> None:
    if error := write_import(actor=actor, plan=plan_guide(actor=actor)).error:
        raise Refusal("name_taken", f"The built-in {GUIDE} cannot be added. {error}")


def upgrade_guides() -> None:
    """Bring this release's text to tenants that have the guide, unless they have withdrawn it."""
    for skill in Skill.objects.filter(name=GUIDE, source=Source.BUILTIN, live__isnull=False):
        actor = Actor.system(skill.tenant)
        write_import(actor=actor, plan=plan_guide(actor=actor))


def plan_guide(*, actor: Actor, needs: Action = Action.PUBLISH) -> Plan:
    require(actor, needs)
    found = find_skills(Path(__file__).parent / GUIDE)
    [plan] = plan_imports(actor=actor, found=found, source=Source.BUILTIN, needs=needs)
    return plan
