"""Estimating, starting and ending an improvement, and sending its best text to the inbox."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import SOMETHING, Action, require
from accounts.tenants import lock_tenant
from approvals.models import Operation, Proposal
from approvals.proposals.freezing import compose, freeze
from core.endpoints import estimated_tokens, judges_endpoint
from core.refusals import Confirm, Refusal, unasked
from learning.improvements import editing
from learning.improvements.models import Aim, Candidate, DealtCase, Improvement
from outcomes.cases.editing import Held, cases_for, digest_of
from outcomes.cases.models import Part, PromptPart
from outcomes.cases.parts import MIN_HELD_OUT, deal, prompt_key
from outcomes.trials import lifecycle as trials
from outcomes.trials.models import Runner, Trial
from outcomes.trials.planning import Options, Plan, cases_that_count
from outcomes.trials.selection import prompts_around
from outcomes.trials.sides import Swaps, revision_run
from skills.agents.versions import find_agent
from skills.entries import is_manual_only
from skills.models import Draft, Revision
from skills.references import find_skill
from skills.sessions.models import Run

MAX_ANSWERS = 20_000
MAX_RUNNING = 5
MAX_TEXT = 24_000
"""The longest text that the editing model is given, in characters."""
MAX_VALIDATION = 50
BATCH = 6
"""How many training cases an edit is made from, and first tried on."""
USUAL_EDITS = 10
EDITOR_TOKENS = 1200
"""What the estimate allows for one request to the editing model, apart from the skill's text."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Choices:
    """What the person chose. A budget that is left out gets a default that suits the cases."""

    agent: str
    aim: Aim = Aim.BODY
    runner: Runner = Runner.BUILTIN
    answers: int | None = None
    token_cap: int | None = None


@dataclass(frozen=True, slots=True)
class Estimate:
    improvement: Improvement
    """It is unsaved, and has `answers`, `estimated_tokens`, `token_cap` and `editor`."""
    cases: list[DealtCase]
    training: int
    validation: int
    held_out: int
    edits: int
    """About how many edits the budget can try in full."""


def estimate(*, actor: Actor, name: str, choices: Choices) -> Estimate:
    """Return what an improvement would take, or refuse as `start` would. This writes nothing."""
    require(actor, Action.IMPROVE, SOMETHING)
    tenant, skill = actor.tenant, find_skill(actor.tenant, name)
    require(actor, Action.IMPROVE, skill)
    version, live = find_agent(tenant, choices.agent).version, skill.live
    if (editor := judges_endpoint()) is None:
        raise _invalid("Improving needs a model to edit with. Set SKILLS_REVIEW_MODEL.")
    if live is None:
        raise _invalid(f"{name} has no live revision to improve.")
    if (run := revision_run(version, name, live)) != live:
        raise _invalid(f"{choices.agent} is pinned to {run}. Pick an agent that runs {live}.")
    if len(text := editing.text_of(live, choices.aim)) > MAX_TEXT:
        raise _invalid(f"The body is over {MAX_TEXT:,} characters. Move some into other files.")
    if choices.aim == Aim.BODY:
        held = cases_that_count(cases_for(tenant, name), against_none=False)
    elif is_manual_only(live.manifest):
        raise _invalid(f"Only a person can ask for {name}, so its description picks nothing.")
    else:
        held = prompts_around(version, name)
    cases = _dealt(tenant, name, held)
    counts = Counter(Part(row.part) for row in _balanced(cases, name))
    held_out, validation = counts[Part.HELD_OUT], min(counts[Part.VALIDATION], MAX_VALIDATION)
    fixed, an_edit = 2 * held_out + validation, 2 * min(counts[Part.TRAINING], BATCH) + validation
    answers = fixed + USUAL_EDITS * an_edit if choices.answers is None else choices.answers
    if not fixed + an_edit <= answers <= MAX_ANSWERS:
        raise _invalid(
            f"With these cases the budget is from {fixed + an_edit:,} to {MAX_ANSWERS:,} answers. "
            f"The held-out trial takes {2 * held_out:,} of them."
        )
    row = Improvement(
        tenant=tenant,
        name=name,
        base=live,
        version=version,
        aim=choices.aim,
        runner=choices.runner,
        editor=editor.model,
        answers=answers,
        token_cap=settings.SKILLS_TRIAL_TOKENS if choices.token_cap is None else choices.token_cap,
        cases_sha256=digest_of(held),
        created_by=actor.name,
    )
    edits = (answers - fixed) // an_edit
    an_answer = plan_of(row, cases, live, row.token_cap).estimated_tokens // len(cases)
    row.estimated_tokens = answers * an_answer + edits * (EDITOR_TOKENS + estimated_tokens(text))
    if row.token_cap < (least := (fixed + an_edit) * an_answer):
        raise _invalid(f"One edit and its trials take about {least:,} tokens. Raise the cap.")
    return Estimate(row, cases, counts[Part.TRAINING], validation, held_out, edits)


def start(*, actor: Actor, name: str, choices: Choices, confirm: Confirm = unasked) -> Improvement:
    """Start an improvement. A skill has one at a time, so a repeat returns the one that runs."""
    planned = estimate(actor=actor, name=name, choices=choices)
    row, tenant = planned.improvement, actor.tenant
    with transaction.atomic():
        lock_tenant(tenant)
        running = tenant.improvements.filter(finished_at=None)
        if earlier := running.filter(name=name).first():
            alike = ("base_id", "version_id", "aim", "runner", "answers", "token_cap")
            if all(getattr(earlier, field) == getattr(row, field) for field in alike):
                return earlier
            raise Refusal(
                "revision_conflict", f"{name} is being improved already. Wait, or cancel that."
            )
        if running.count() >= MAX_RUNNING:
            raise Refusal("queue_full", f"{MAX_RUNNING} improvements are running. Wait for one.")
        held = [case.held for case in planned.cases]
        trials.hold_kept_runs(held)
        cases = _dealt(tenant, name, held)  # Again, since another start may have dealt some.
        confirm()
        PromptPart.objects.bulk_create(
            (PromptPart(tenant=tenant, prompt_sha256=c.prompt_sha256, part=c.part) for c in cases),
            ignore_conflicts=True,
        )
        row.save(force_insert=True)
        for case in cases:
            case.improvement = row
        DealtCase.objects.bulk_create(_balanced(cases, name))
        text = editing.text_of(row.base, row.aim)
        row.candidates.create(number=0, method=Candidate.Method.START, text=text, kept=True)
        audit.record(actor, "improvement.started", row.id, skill=name, answers=row.answers)
    return row


def find(tenant: Tenant, improvement_id: UUID, *, lock: bool = False) -> Improvement:
    rows = tenant.improvements.filter(pk=improvement_id)
    if row := (rows.select_for_update(no_key=True) if lock else rows).first():
        return row
    raise Refusal("not_found", "There is no such improvement.")


@transaction.atomic
def cancel(*, actor: Actor, improvement_id: UUID) -> Improvement:
    """Cancel an improvement and return it. One that has already ended stays as it is."""
    row = _locked_for(actor, improvement_id)
    if row.is_running:
        end(actor, row, Improvement.Status.CANCELLED, f"{actor.name} cancelled it.")
    return row


@transaction.atomic
def send(*, actor: Actor, improvement_id: UUID, confirm: Confirm = unasked) -> Improvement:
    """Suggest a text that led on the held-out cases. Sending it again changes nothing."""
    row = _locked_for(actor, improvement_id)
    if row.proposal_id is None:
        if not row.can_be_sent:
            raise Refusal("trial_required", "Only a text that led on held-out cases is sent.")
        confirm()
        suggest(actor, row)
    return row


def suggest(actor: Actor, row: Improvement) -> None:
    """Put the best text in the inbox with its trial. The improvement must be locked."""
    best, trial = row.best, row.trial
    assert best is not None
    assert trial is not None
    if reason := why_overtaken(row):
        raise Refusal("revision_conflict", reason)
    change = editing.change_of(row, best.text)
    among = f", best of {trial.best_of} searches" * (trial.best_of > 1)
    proposal = Proposal(
        tenant=row.tenant,
        kind=Proposal.Kind.SUGGESTION,
        origin=Proposal.Origin.IMPROVEMENT,
        principal=row.created_by,
        agent=row.version.agent,
        operation=Operation.EDIT,
        name=row.name,
        source=row.base.source,
        summary=f"A search for a better {row.aim} tried {row.edits.count()} edits, and kept "
        f"{row.edits.filter(kept=True).count()}. The verdict is from cases it never saw{among}.",
    )
    compose(proposal, change)
    if quotes := editing.quote_flags(change, row.cases.filter(part=Part.TRAINING)):
        proposal.text.flags += map(asdict, quotes)
        proposal.flags = sorted({*proposal.flags, quotes[0].kind})
    row.proposal = trial.proposal = freeze(actor, proposal)
    # The held-out cases stand for all, so the trial is outdated only when any case changes.
    trial.cases_sha256 = row.cases_sha256
    trial.save(update_fields=["proposal", "cases_sha256"])
    row.save(update_fields=["proposal"])


def end(actor: Actor, row: Improvement, status: Improvement.Status, reason: str) -> None:
    """End a running improvement, and its trials. It must be locked."""
    row.status, row.reason, row.running, row.finished_at = status, reason, False, timezone.now()
    row.save()
    for key in row.trials.filter(status=Trial.Status.RUNNING).values_list("pk", flat=True):
        trials.cancel(actor, key, "Its improvement ended.")
    row.candidates.filter(kept=None).update(kept=False, reason="The search ended first.")
    audit.record(actor, f"improvement.{status}", row.id, skill=row.name, proposal=row.proposal_id)


def why_overtaken(row: Improvement) -> str:
    """Return why the revision that it started from can no longer be improved, or ""."""
    base = Revision.objects.select_related("skill").defer("body").get(pk=row.base_id)
    if base.status == Revision.Status.QUARANTINED:
        return f"{base} was quarantined."
    return "" if base.skill.live_id == base.pk else f"{base} is no longer the live revision."


def plan_of(
    row: Improvement, cases: list[DealtCase], text: Revision | Draft, token_cap: int
) -> Plan:
    """Return the plan in which one text answers some cases, with no other side."""
    of_body, runner = row.aim == Aim.BODY, Runner(row.runner)
    candidate: Swaps = {row.name: text}
    return Plan(
        kind=Trial.Kind.PROPOSAL if of_body else Trial.Kind.SELECTION,
        name=row.name,
        version=row.version,
        cases=[case.held for case in cases],
        baseline=None,
        candidate=candidate,
        options=Options(
            runner=runner, preload=of_body and runner == Runner.BUILTIN, token_cap=token_cap
        ),
        in_search=True,
    )


def starter_of(row: Improvement) -> Actor:
    """Return the actor for an improvement's own work, under the name of whoever started it."""
    return replace(Actor.system(row.tenant), name=row.created_by)


def lock_those_with(runs: QuerySet[Run]) -> list[Improvement]:
    """Lock and return the improvements that have a case from one of the runs."""
    keys = DealtCase.objects.filter(run__in=runs).values("improvement")
    return list(Improvement.objects.filter(pk__in=keys).select_for_update().order_by("id"))


def forget(actor: Actor, runs: QuerySet[Run]) -> list[UUID]:
    """End the improvements that use runs being erased, and delete the edits learnt from them.

    Returns the ids of the proposals that hold such edits, which the caller must erase.
    """
    proposals = []
    for row in lock_those_with(runs):
        if row.is_running:
            end(actor, row, Improvement.Status.FAILED, "The run behind a case was erased.")
        if row.cases.filter(run__in=runs, part=Part.TRAINING).exists():
            Draft.objects.filter(pk__in=row.candidates.values("draft")).only("id").delete()
            row.candidates.all().delete()
            row.reason = "The run behind a training case was erased, and with it the edits."
            row.save(update_fields=["reason"])
            proposals += [row.proposal_id] if row.proposal_id else []
    for key in proposals:  # The list grows, until it has every adoption and amendment.
        proposals += Proposal.objects.filter(follows=key).values_list("pk", flat=True)
    return proposals


def _locked_for(actor: Actor, improvement_id: UUID) -> Improvement:
    require(actor, Action.IMPROVE, SOMETHING)
    row = find(actor.tenant, improvement_id, lock=True)
    require(actor, Action.IMPROVE, row.base.skill)
    return row


def _dealt(tenant: Tenant, name: str, held: list[Held]) -> list[DealtCase]:
    parts = deal(tenant, [each.case for each in held])
    cases = [
        DealtCase(
            name=each.name,
            prompt_sha256=(key := prompt_key(each.case)),
            part=parts[key],
            content=each.case.as_json(),
            run_id=each.run_id,
        )
        for each in held
    ]
    counts = Counter(case.part for case in cases)
    if counts[Part.HELD_OUT] < MIN_HELD_OUT or len(counts) < len(Part):
        raise Refusal(
            "too_few_cases",
            f"{name} needs more cases: {counts[Part.TRAINING]} would be for training, "
            f"{counts[Part.VALIDATION]} for validation and {counts[Part.HELD_OUT]} held out. It "
            f"needs at least 1, 1 and {MIN_HELD_OUT}. "
            f"Adding {2 * MIN_HELD_OUT} cases with new prompts is enough.",
        )
    return cases


def _balanced(cases: list[DealtCase], name: str) -> Iterator[DealtCase]:
    """Yield all that is held out. A search gets no more of other skills' prompts than of its own.

    On an agent with many skills, it would otherwise spend its answers where no edit can gain.
    """
    own, others = Counter(case.part for case in cases if case.name == name), Counter[str]()
    for case in cases:
        if case.name != name and case.part != Part.HELD_OUT:
            others[case.part] += 1
            if others[case.part] > max(own[case.part], BATCH):
                continue
        yield case


def _invalid(detail: str) -> Refusal:
    return Refusal("invalid_request", detail)
