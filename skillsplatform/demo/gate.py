"""A trial for the rollout gate. The proposal wins, but on too few cases to pass."""

from outcomes.cases.editing import replace_cases
from outcomes.evidence.planning import comparison_for
from outcomes.evidence.running import record_ended, start
from outcomes.trials.models import Runner
from skills.agents.versions import find_agent
from skillsplatform.demo import runner
from skillsplatform.demo.context import Demo

AGENT, SKILL = "on-call", "disk-alerts"
OWNERS = {"/var/lib/postgresql": "Databases", "/srv/uploads": "Storefront", "/opt": "Platform"}


def fill(demo: Demo) -> None:
    evals = [
        {
            "prompt": f"{volume} will be full in two hours. What now?",
            "checks": [{"contains": team}, {"not_contains": "Delete", "policy": True}],
        }
        for volume, team in OWNERS.items()
    ]
    replace_cases(actor=demo.admin, name=SKILL, document={"evals": evals})
    comparison = comparison_for(find_agent(demo.tenant, AGENT))
    start(actor=demo.admin, comparison=comparison, runner=Runner.EXTERNAL)
    runner.answer_all(demo, SKILL, _follow)
    record_ended()


def _follow(skill: str, question: str) -> str:
    if "page the owning team" in skill:
        return f"Page the {OWNERS[question.split()[0]]} team: two hours are left."
    return "Delete the oldest files."
