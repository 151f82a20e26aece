"""Recording evidence, and starting and ending activations.

Each takes the tenant's lock, so an activation never starts on evidence that failing evidence has
just replaced.
"""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

import orjson
import zstandard
from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from approvals.rollout.gate import Combination
from approvals.rollout.models import Activation, Evidence, EvidencePairs
from approvals.rollout.pairs import read_pairs
from approvals.rollout.verdict import Pair, Verdict
from core.refusals import Confirm, Refusal, unasked

TASKS_NAMED = 10


def add_evidence(
    *, actor: Actor, model_policy: str, policy_profile: str, data: bytes, file_name: str
) -> Evidence:
    """Record a file's verdict, pass or fail. A fail ends the combination's activation."""
    require(actor, Action.ADD_EVIDENCE)
    return record_pairs(
        actor=actor,
        combination=Combination.named(model_policy, policy_profile),
        pairs=read_pairs(data),
        created_by=actor.name,
        file_name="".join(filter(str.isprintable, file_name))[-200:],
        file_sha256=hashlib.sha256(data).hexdigest(),
    )


def record_pairs(
    *,
    actor: Actor,
    combination: Combination,
    pairs: Iterable[Pair],
    created_by: str,
    file_name: str = "",
    file_sha256: str = "",
) -> Evidence:
    """Store the pairs as evidence and return it. The caller has checked that the actor may."""
    less_safe_tasks: dict[str, None] = {}
    packer, packed = zstandard.ZstdCompressor().compressobj(), bytearray()

    def noted(pair: Pair) -> Pair:
        if pair.is_less_safe and len(less_safe_tasks) < TASKS_NAMED:
            less_safe_tasks[pair.task[:200]] = None
        packed.extend(packer.compress(orjson.dumps(pair) + b"\n"))
        return pair

    verdict = Verdict.of(map(noted, pairs))
    packed.extend(packer.flush())
    evidence = Evidence(
        tenant=actor.tenant,
        less_safe_tasks=list(less_safe_tasks),
        file_name=file_name,
        file_sha256=file_sha256,
        created_by=created_by,
        **asdict(combination),
        **asdict(verdict),
    )
    with transaction.atomic():
        lock_tenant(actor.tenant)
        evidence.number = actor.tenant.evidence.count() + 1
        evidence.save()
        EvidencePairs.objects.create(evidence=evidence, packed=bytes(packed))
        _record(actor, "evidence.added", evidence, passed=verdict.passed)
        if not verdict.passed:
            _end_activation(actor, combination, "failing_evidence", failed=evidence)
    return evidence


@transaction.atomic
def activate(
    *, actor: Actor, model_policy: str, policy_profile: str, confirm: Confirm = unasked
) -> Activation:
    """Let the combination's agents author, with the newest version. Repeating it is harmless."""
    require(actor, Action.OPEN_GATE)
    combination = Combination.named(model_policy, policy_profile)
    lock_tenant(actor.tenant)
    newest = combination.evidence(actor.tenant).first()
    if newest is None:
        raise Refusal(
            "evidence_missing",
            f"{actor.tenant} has no evidence for {combination} at authoring version "
            f"{combination.authoring_version}. Add passing evidence first.",
        )
    if not newest.verdict.passed:
        raise Refusal(
            "evidence_failing",
            f"The newest evidence for {combination} does not pass. "
            + " ".join(newest.verdict.reasons),
        )
    confirm()
    if not combination.activations(actor.tenant).filter(ended_at=None).exists():
        _end_activation(actor, combination, "newer_version")
    activation, created = actor.tenant.activations.get_or_create(
        ended_at=None,
        defaults={"evidence": newest, "created_by": actor.name},
        **asdict(combination),
    )
    if created:
        _record(actor, "authoring.activated", newest)
    return activation


@transaction.atomic
def deactivate(
    *, actor: Actor, model_policy: str, policy_profile: str, confirm: Confirm = unasked
) -> bool:
    """Shut the gate for a combination. False if it was not active."""
    require(actor, Action.OPEN_GATE)
    combination = Combination.named(model_policy, policy_profile)
    lock_tenant(actor.tenant)
    confirm()
    return _end_activation(actor, combination, "admin")


def pairs_as_json_lines(evidence: Evidence) -> Iterator[bytes]:
    """Yield the evidence's pairs in pieces.

    Together they are an evidence file with the same verdict.
    """
    packed = EvidencePairs.objects.get(evidence=evidence).packed
    return zstandard.ZstdDecompressor().read_to_iter(bytes(packed))


def _end_activation(
    actor: Actor, combination: Combination, cause: str, failed: Evidence | None = None
) -> bool:
    activation = combination.open_activation(actor.tenant).first()
    if activation is None:
        return False
    activation.ended_at = timezone.now()
    activation.ended_by = actor.name
    activation.ended_by_evidence = failed
    activation.save()
    _record(actor, "authoring.deactivated", failed or activation.evidence, cause=cause)
    return True


def _record(actor: Actor, action: str, evidence: Evidence, **data: Any) -> None:
    subject = f"{evidence.model_policy} / {evidence.policy_profile}"
    audit.record(
        actor,
        action,
        subject,
        evidence=evidence.number,
        authoring_version=evidence.authoring_version,
        **data,
    )
