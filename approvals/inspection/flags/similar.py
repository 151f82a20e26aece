"""Skills, live or proposed, that a new one may duplicate."""

from collections.abc import Iterator

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from accounts.models import Tenant
from approvals.inspection.flags.kinds import Flag, Kind
from approvals.models import Operation

SHOWN = 5
_ALIKE_NAMES = 88
_ALIKE_DESCRIPTIONS = 72


def likeness(name: str, description: str, other_name: str, other_description: str) -> float:
    """Up to 100, and 0 unless the two are alike enough to flag."""
    if f"{name}-".startswith(f"{other_name}-") or other_name.startswith(f"{name}-"):
        return 100
    words, other_words = name.replace("-", " "), other_name.replace("-", " ")
    return max(
        fuzz.token_sort_ratio(words, other_words, score_cutoff=_ALIKE_NAMES),
        fuzz.token_sort_ratio(
            description,
            other_description,
            processor=default_process,
            score_cutoff=_ALIKE_DESCRIPTIONS,
        ),
    )


def similar_skills(tenant: Tenant, name: str, description: str) -> Iterator[Flag]:
    """Proposals of the very same name are rivals, which are shown as such."""
    live = tenant.skills.filter(live__isnull=False).exclude(name=name)
    proposed = tenant.proposals.pending().filter(operation=Operation.CREATE).exclude(name=name)
    others = [(*row, "") for row in live.values_list("name", "live__description")]
    others += [
        (other, text or "", str(pk))
        for other, text, pk in proposed.values_list("name", "draft__description", "id")
    ]
    scored = [(likeness(name, description, *other[:2]), other) for other in others]
    for score, (other, text, pk) in sorted(scored, key=lambda pair: -pair[0])[:SHOWN]:
        if score:
            note = "is also proposed." if pk else "already exists."
            yield Flag(Kind.SIMILAR, note, excerpt=text[:200], skill=other, proposal_id=pk)
