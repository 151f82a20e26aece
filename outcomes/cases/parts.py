"""The part that each prompt plays in a tenant's improvements: training, validation or held out."""

import hashlib
import math
import unicodedata
from collections import Counter
from collections.abc import Sequence

from accounts.models import Tenant
from outcomes.cases.models import Part
from skills.package.cases import Case

MIN_HELD_OUT = 6
"""With fewer cases than this, no trial can end as better."""


def prompt_key(case: Case) -> str:
    """Return a hash of the prompt that ignores its letter case and spacing."""
    letters = "".join(unicodedata.normalize("NFKC", case.prompt).casefold().split())
    return hashlib.sha256(letters.encode()).hexdigest()


def stored_parts(tenant: Tenant) -> dict[str, Part]:
    rows = tenant.prompt_parts.values_list("prompt_sha256", "part")
    return {key: Part(part) for key, part in rows}


def deal(tenant: Tenant, cases: Sequence[Case]) -> dict[str, Part]:
    """Return the part of each case's prompt, by its key. This stores nothing.

    A prompt keeps the part that it has. New ones are dealt in the order of their tests, so that
    every part gets some of each kind, and at least a third of the cases are held out.
    """
    keys = [prompt_key(case) for case in sorted(cases, key=_tests_then_prompt)]
    weights, stored = Counter(keys), stored_parts(tenant)
    parts = {key: stored[key] for key in weights if key in stored}
    counts = Counter(parts[key] for key in keys if key in parts)
    held_out = max(math.ceil(len(keys) / 3), min(MIN_HELD_OUT, len(keys) // 2))
    validation = math.ceil((len(keys) - held_out) / 3)
    wanted = {
        Part.HELD_OUT: held_out,
        Part.TRAINING: len(keys) - held_out - validation,
        Part.VALIDATION: validation,
    }
    for key in [key for key in weights if key not in parts]:
        part = min(wanted, key=lambda each: counts[each] / max(wanted[each], 1))
        if len(keys) - counts.total() - weights[key] < held_out - counts[Part.HELD_OUT]:
            part = Part.HELD_OUT
        parts[key] = part
        counts[part] += weights[key]
    return parts


def _tests_then_prompt(case: Case) -> tuple[list[str], str]:
    return [str(test) for test in case.tests], prompt_key(case)
