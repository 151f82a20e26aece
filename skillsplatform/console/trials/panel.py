"""What the review page says of a proposal's trials."""

from contextlib import suppress
from typing import Any

from accounts.errors import Refusal
from approvals.models import Proposal
from outcomes.cases.gathering import cases_for, digest_of
from outcomes.trials.requirement import by_precedence, trials_of, why_held_back
from skillsplatform.console.trials.results import Results

CASES_SHOWN = 50


def panel_for(proposal: Proposal) -> dict[str, Any]:
    trials = trials_of(proposal).select_related("version__agent").order_by("-id")
    shown = by_precedence(trials).first()
    others = [trial for trial in trials if not trial.is_running and trial != shown]
    panel: dict[str, Any] = {
        "running": [trial for trial in trials if trial.is_running],
        "others": others,
    }
    if shown:
        results = Results(shown)
        panel |= {"results": results, "cases": results.shown(results.cases[:CASES_SHOWN])}
        if shown.losses <= shown.wins:
            panel["lost"] = next((trial for trial in others if trial.losses > trial.wins), None)
    if proposal.status == Proposal.Status.PENDING:
        # Cases may need the package store, and a proposal can be read while that is down.
        with suppress(Refusal):
            cases = cases_for(proposal.tenant, proposal.name)
            panel |= {
                "case_count": len(cases),
                "outdated": shown and shown.cases_sha256 != digest_of(cases),
                "held_back": why_held_back(proposal),
            }
    return panel
