"""The worker's part of an improvement: the search, the pruning, and the held-out trial.

Each step runs GEPA's seeded engine from the start, on the answers and edits that are stored. At
the first thing that is not there yet, the step leaves the engine, asks for it, and pauses. So the
database holds all the state, and a worker that dies loses none.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.actors import Actor
from core.endpoints import judges_endpoint
from core.jobs import Fault, LongLease
from core.refusals import OUTAGES, Refusal
from learning.improvements import editing, lifecycle
from learning.improvements.lifecycle import BATCH, MAX_VALIDATION
from learning.improvements.models import MAX_REASON, Aim, Candidate, DealtCase, Improvement
from outcomes.cases.models import Part
from outcomes.trials.lifecycle import start_trial
from outcomes.trials.models import SEARCH_TRIES, Answer, Trial
from outcomes.trials.planning import Plan
from outcomes.trials.verdicts import MAX_MISSING_SHARE, Verdict
from skills.drafts import draft_on
from skills.sessions.masking import excerpt

PATIENCE = 12
"""The search ends after this many edits in a row that gain nothing."""
REPEATS = 3
MAX_EDITS = 200
TOKEN_MARGIN = 1.2
SOON = timedelta(milliseconds=1)
LATE = (
    "The editing model did not finish in time. For a slow model, raise SKILLS_REVIEW_SECONDS. "
    "For one that repeats itself, lower SKILLS_REPLY_TOKENS."
)
Method = Candidate.Method
_NEXT_METHOD: dict[str, Method] = {Method.REWORD: Method.EDIT, Method.EDIT: Method.EXAMPLES}


def ready() -> QuerySet[Improvement]:
    """Return the improvements that wait for no trial, or whose revision is no longer live."""
    own = Q(batch__improvement=OuterRef("pk")) | Q(improvement=OuterRef("pk"))
    waits = Exists(Trial.objects.filter(own, status=Trial.Status.RUNNING))
    return Improvement.objects.filter(~waits | ~Exists(_still_live()))


def work_on(improvement_id: UUID) -> bool:
    """Take steps until the improvement must wait, and say if any was taken. Anyone may call it."""
    if lease := _Lease.claim(ready().filter(pk=improvement_id)):
        lease.attempt(_work)
    return lease is not None


def _still_live() -> QuerySet[Improvement]:
    return Improvement.objects.filter(pk=OuterRef("pk"), base__skill__live=F("base"))


class _Lease(LongLease[Improvement]):
    subject = "The search"

    def mark_failed(self, cause: str) -> None:
        self.row.set_fault(cause)
        self.end(Improvement.Status.FAILED, self.row.fault)

    def end(self, status: Improvement.Status, reason: str) -> None:
        lifecycle.end(Actor.system(self.row.tenant), self.row, status, reason)


class _Late(Fault):
    """The editing model's reply passed its deadline."""


class _Lacking(BaseException):
    """Something is not there yet, and `get` asks for it. The engine swallows any `Exception`."""

    def __init__(self, get: Callable[[], None]) -> None:
        self.get = get


def _work(lease: _Lease) -> None:
    row = lease.row
    while not row.finished_at:
        if reason := lifecycle.why_overtaken(row):
            return lease.fail(reason)
        if cancelled := row.trials.filter(status=Trial.Status.CANCELLED).first():
            return lease.fail(f"One of its trials was cancelled. {cancelled.reason}")
        if row.trials.filter(status=Trial.Status.RUNNING).exists():
            return lease.pause(SOON)
        try:
            _Search(lease).step()
        except _Lacking as lacking:
            lacking.get()
    return None


class _Search:
    """All that an improvement has stored, as one step finds it. It is also the engine's adapter.

    The engine knows a candidate only by its number, and is never given a held-out case.
    """

    def __init__(self, lease: _Lease) -> None:
        self.lease, self.row = lease, lease.row
        seen = list(self.row.cases.exclude(part=Part.HELD_OUT).order_by("prompt_sha256", "id"))
        self.training = [case for case in seen if case.part == Part.TRAINING]
        self.validation = [case for case in seen if case.part == Part.VALIDATION][:MAX_VALIDATION]
        self.candidates = list(self.row.candidates.select_related("parent"))
        self.answers: dict[tuple[int, int], Answer] = {}
        self._read_answers()
        self._edits = self._idle = 0
        """The edits that the engine has asked for, and its rounds since the last of them."""

    @property
    def best(self) -> Candidate:
        return [each for each in self.candidates if each.kept][-1]

    def step(self) -> None:
        if self.row.trial_id:
            self._conclude(Trial.objects.get(pk=self.row.trial_id))
        elif not self.row.stopped:
            self._run_engine()
            self._stop(self._why_enough())
        elif not self._prune():
            self._try_held_out()

    def _read_answers(self) -> None:
        batches = {
            each.trial_id: (each.number, iter(each.cases)) for each in self.row.batches.all()
        }
        answers = Answer.objects.filter(trial__in=batches).defer("text", "files", "holds")
        for answer in answers.order_by("case_id"):
            if answer.tries >= SEARCH_TRIES and not answer.is_graded:
                raise Fault(f"An answer never came. {answer.reason}", may_pass=False)
            number, cases = batches[answer.trial_id]
            self.answers[number, next(cases)] = answer

    # The engine, and what it calls.

    def _run_engine(self) -> None:
        import gepa  # Imported here, so that only a worker that searches loads it.

        adapter: Any = self
        gepa.optimize(  # type: ignore[attr-defined]
            {"number": "0"},
            self.training,
            self.validation,
            adapter=adapter,
            candidate_selection_strategy="current_best",
            reflection_minibatch_size=min(BATCH, len(self.training)),
            stop_callbacks=self._is_done,
            logger=self,
            track_best_outputs=False,
        )

    def log(self, message: str) -> None:
        """Drop the engine's messages, which it would otherwise print."""

    def _is_done(self, gepa_state: object) -> bool:
        self._idle += 1
        return bool(self._why_enough())

    def _why_enough(self) -> str:
        """Return why the editing is over, by what the replay has reached so far."""
        reached = self.candidates[: self._edits + 1]
        best = [each for each in reached if each.kept][-1]
        if best.score == 1:
            return "Every validation test was met."
        if self._edits - best.number >= PATIENCE:
            return f"{PATIENCE} edits in a row gained nothing."
        if all(map(self._repeats_a_text, reached[-REPEATS:])):
            return f"{REPEATS} edits in a row gave texts that had been tried."
        if self._edits >= MAX_EDITS:
            return f"{MAX_EDITS} edits were tried, which is the limit."
        if self._idle > 2 * len(self.training) // BATCH + 2:
            return "No training case was left to learn from."
        return ""

    def _repeats_a_text(self, tried: Candidate) -> bool:
        earlier = self.candidates[: tried.number]
        return bool(tried.text) and any(each.text == tried.text for each in earlier)

    def evaluate(
        self, batch: list[DealtCase], candidate: dict[str, str], capture_traces: bool = False
    ) -> Any:
        from gepa.core.adapter import EvaluationBatch

        tried = self.candidates[int(candidate["number"])]
        scores = self._scores(tried, batch)
        if batch[0].part == Part.VALIDATION:
            self._validate(tried, scores)
        elif (parent := tried.kept is None and tried.parent) and (
            sum(scores) <= sum(self._scores(parent, batch))
        ):
            self._settle(tried, False, "It did no better on the training cases that led to it.")
        return EvaluationBatch(outputs=list(scores), scores=scores, trajectories=list(batch))

    def make_reflective_dataset(
        self, candidate: dict[str, str], eval_batch: Any, components_to_update: list[str]
    ) -> dict[str, list[dict[str, DealtCase]]]:
        return {"number": [{"case": case} for case in dict.fromkeys(eval_batch.trajectories)]}

    def propose_new_texts(
        self,
        candidate: dict[str, str],
        reflective_dataset: Mapping[str, Sequence[Mapping[str, DealtCase]]],
        components_to_update: list[str],
    ) -> dict[str, str]:
        parent = self.candidates[int(candidate["number"])]
        failures = [
            editing.Failure(item["case"], answer)
            for item in reflective_dataset["number"]
            if self._can_teach(item["case"], answer := self.answers[parent.number, item["case"].pk])
        ]
        if not failures:
            return {}
        self._edits, self._idle = self._edits + 1, 0
        if self._edits == len(self.candidates):
            raise _Lacking(partial(self._edit_or_stop, parent, failures))
        return {"number": str(self._edits)} if self.candidates[self._edits].draft_id else {}

    def _can_teach(self, case: DealtCase, answer: Answer) -> bool:
        """Return whether an answer failed, in a way that this skill's text could mend."""
        concerned = self.row.aim == Aim.BODY or self.row.name in {case.name, answer.first_load}
        return answer.is_graded and not all(answer.met) and concerned

    # Answers.

    def _scores(self, tried: Candidate, cases: Sequence[DealtCase]) -> list[float]:
        """Return the share of each case's tests that a candidate met. A missing answer has none."""
        if wanted := [c for c in dict.fromkeys(cases) if (tried.number, c.pk) not in self.answers]:
            raise _Lacking(partial(self._ask, tried, wanted))
        answers = [self.answers[tried.number, case.pk] for case in cases]
        return [sum(each.met) / len(each.met) if each.is_graded else 0 for each in answers]

    def _ask(self, tried: Candidate, cases: list[DealtCase]) -> None:
        # A kept text's training answers are of use only if an edit can follow them.
        follows = self._an_edit if tried.kept and tried.score is not None else 0
        if not (reason := self._why_unaffordable(len(cases) + follows)):
            with self.lease.held():
                trial = self._start(self._plan(cases, tried))
                keys = [case.pk for case in cases]
                self.row.batches.create(trial=trial, number=tried.number, cases=keys)
            return
        if tried.kept is None:
            self._settle(tried, False, reason)
        self._stop(self.row.stopped or reason)

    @property
    def _an_edit(self) -> int:
        """The answers that it takes to try one edit in full."""
        return min(BATCH, len(self.training)) + len(self.validation)

    def _plan(self, cases: list[DealtCase], tried: Candidate) -> Plan:
        left = min(max(self.row.token_cap - self.row.tokens, 1), settings.SKILLS_TRIAL_TOKENS)
        return lifecycle.plan_of(self.row, cases, tried.draft or self.row.base, left)

    def _start(self, plan: Plan) -> Trial:
        try:
            return start_trial(actor=lifecycle.starter_of(self.row), plan=plan)
        except Refusal as refusal:
            if refusal.code == "queue_full":
                raise Fault(refusal.detail, wait=timedelta()) from None
            raise

    def _why_unaffordable(self, answers: int) -> str:
        """Return why these answers would eat into what pruning and the held-out trial need."""
        row, checks = self.row, len(self.validation)
        answers += 2 * row.cases.filter(part=Part.HELD_OUT).count()
        if not row.stopped:
            prunings = len(editing.prunings(row, self.best.text))
            answers += checks * min(prunings, max(row.answers // (8 * checks), 1))
        done, tokens = row.answers_done, row.tokens
        if done + answers > row.answers:
            return "The budget of answers was spent."
        an_answer = (tokens - row.editor_tokens) / max(done, 1)
        if tokens + TOKEN_MARGIN * an_answer * answers > row.token_cap:
            return "The cap on tokens was reached."
        return ""

    def _validate(self, tried: Candidate, scores: list[float]) -> None:
        if tried.score is not None:
            return
        answers = [self.answers[tried.number, case.pk] for case in self.validation]
        missing = [each for each in answers if not each.is_graded]
        if not tried.number and len(missing) > MAX_MISSING_SHARE * len(answers):
            raise Fault(f"The live text got too few answers. {missing[0].reason}", may_pass=False)
        before, score = self.best.score or 0, sum(scores) / len(scores)
        tried.score, tried.answers_done = score, self.row.answers_done
        if not tried.number:
            self._settle(tried, True, f"It meets {score:.0%} of the validation tests.")
        elif tried.method == Method.PRUNE and score >= before:
            self._settle(tried, True, f"Validation is at {score:.0%} without these lines.")
        elif score > before:
            self._settle(tried, True, f"Validation rose from {before:.0%} to {score:.0%}.")
        else:
            self._settle(tried, False, f"Validation was {score:.0%}, and the best is {before:.0%}.")

    def _settle(self, tried: Candidate, kept: bool, reason: str) -> None:
        with self.lease.held():
            tried.kept, tried.reason = kept, reason
            tried.save()

    def _stop(self, reason: str) -> None:
        with self.lease.held() as row:
            row.stopped = reason

    # Edits.

    def _edit_or_stop(self, parent: Candidate, failures: list[editing.Failure]) -> None:
        """Make an edit. If the editor fails for good, stop, so that kept edits get their trial."""
        try:
            self._edit(parent, failures)
        except Fault as fault:
            if not self.best.number or (fault.may_pass and self.row.retry_wait(fault.wait)):
                raise
            self._stop(excerpt(f"The editing ended early. {fault}", MAX_REASON))

    def _edit(self, parent: Candidate, failures: list[editing.Failure]) -> None:
        """Store the next candidate."""
        if reason := self._why_unaffordable(self._an_edit):
            return self._stop(reason)
        dropped = [each for each in self.candidates if each.kept is False]
        if self.row.aim == Aim.BODY:
            return self._edit_body(parent, failures, dropped)
        prompt = editing.describing_request(self.row, parent.text, failures, dropped, self.training)
        return self._add_reply(parent, Method.REWORD, prompt, editing.described)

    def _edit_body(
        self, parent: Candidate, failures: list[editing.Failure], dropped: list[Candidate]
    ) -> None:
        """Edit the body by each method in turn. A method whose addition was kept goes again."""
        row, last = self.row, self.candidates[-1]
        method = _NEXT_METHOD.get(last.method, Method.REWORD)
        if last.kept and last.method in {Method.EDIT, Method.EXAMPLES}:
            method = Method(last.method)
        if method == Method.EXAMPLES:
            earlier = [each for each in self.candidates if each.method == method]
            # Each try has a new form, until one is kept. Later examples then match those.
            form = next((n for n, each in enumerate(earlier) if each.kept), len(earlier))
            cases = editing.examples_for(parent.text, failures, self.training)
            if (text := editing.with_examples(row, parent.text, cases, form)) != parent.text:
                return self._add(parent, method, text)
            method = Method.REWORD
        index, prompt = None, ""
        if method == Method.REWORD:
            turn = sum(each.method == method for each in self.candidates)
            index = editing.line_to_reword(row, parent.text, turn)
            if not turn and index is not None:
                with suppress(_Late):
                    self._name_the_task(failures)
                prompt = editing.restating_request(row, parent.text, index)
        prompt = prompt or editing.request(parent.text, failures, dropped, index)
        read = partial(editing.edited, parent.text, index=index)
        return self._add_reply(parent, Method.EDIT if index is None else method, prompt, read)

    def _add_reply(
        self, parent: Candidate, method: Method, prompt: str, read: Callable[[str], str]
    ) -> None:
        """Ask the editing model, and store as a candidate the text that `read` makes of it."""
        try:
            said, tokens = self._ask_editor(prompt)
        except _Late:  # A model that repeats itself would do so again, so the search moves on.
            return self._add(parent, method, "", dropped=LATE)
        return self._add(parent, method, read(said), tokens)

    def _name_the_task(self, failures: list[editing.Failure]) -> None:
        if not self.row.verb:
            said, tokens = self._ask_editor(editing.verb_request(failures))
            with self.lease.held() as row:
                row.verb = editing.verb_in(said)
                row.editor_tokens += tokens

    def _ask_editor(self, prompt: str) -> tuple[str, int]:
        """Return the editing model's reply, which is empty if it is unusable, and its tokens."""
        # Imported here, so that a web process never loads the model clients.
        from core.model_client import ModelFault, conversation

        if (endpoint := judges_endpoint()) is None:
            raise Fault("This worker has no SKILLS_REVIEW_MODEL to edit with.", may_pass=False)
        patience = self.lease.patience(settings.SKILLS_REVIEW_SECONDS, _Late(LATE))
        try:
            with conversation(endpoint) as model:
                model.begin(editing.instructions(), prompt)
                reply = model.ask(patience)
        except ModelFault as fault:
            fault.wait = fault.wait or timedelta()  # So that an outage uses up no attempt.
            raise
        return "" if reply.fault else reply.text, reply.tokens

    def _add(
        self, parent: Candidate, method: Method, text: str, tokens: int = 0, dropped: str = ""
    ) -> None:
        row, number, by_model = self.row, len(self.candidates), method in _NEXT_METHOD
        new = Candidate(improvement=row, number=number, parent=parent, method=method, text=text)
        if dropped:
            new.reason = dropped
        elif text != parent.text and self._repeats_a_text(new):
            new.reason = "That text had been tried already."
        elif reason := editing.why_unsafe(row, parent.text, text):
            new.text, new.reason = "", reason
        elif by_model:
            new.reason = editing.why_poor(parent.text, text)
        if new.reason:
            new.kept = False
        else:
            base, files = row.base, editing.change_of(row, text).after
            new.draft = draft_on(
                row.tenant,
                base,
                files,
                name=row.name,
                source=base.source,
                number=base.skill.head + 1,
            )
        with self.lease.held():
            row.editor_tokens += tokens
            if new.draft:
                new.draft.save()
            new.save()

    # The end.

    def _prune(self) -> bool:
        """Try the best text without one more group of added lines. Return False when done."""
        if (last := self.candidates[-1]).kept is None:
            self._validate(last, self._scores(last, self.validation))
            return True
        edits = [each for each in self.candidates if each.method != Method.PRUNE]
        fullest = [each for each in edits if each.kept][-1]
        groups = editing.prunings(self.row, fullest.text)[len(self.candidates) - len(edits) :]
        if not groups or self._why_unaffordable(len(self.validation)):
            return False
        self._add(self.best, Method.PRUNE, editing.without(self.best.text, groups[0]))
        return True

    def _try_held_out(self) -> None:
        with self.lease.held() as row:
            if not self.best.number:
                reason = f"No edit beat the live text on the validation cases. {row.stopped}"
                self.lease.end(Improvement.Status.FINISHED, reason)
                return
            cases = row.cases.filter(part=Part.HELD_OUT)
            plan = replace(self._plan(list(cases), self.best), baseline={row.name: row.base})
            row.trial = self._start(plan)
            earlier = row.tenant.improvements.filter(
                name=row.name,
                trial__isnull=False,
                cases__prompt_sha256__in=cases.values("prompt_sha256"),
            )
            row.trial.best_of = earlier.distinct().count() + 1
            row.trial.save(update_fields=["best_of"])

    def _conclude(self, trial: Trial) -> None:
        with self.lease.held() as row:
            row.trial = trial
            result = f"On the held-out cases the best text was {trial.verdict}: {trial.tally}."
            if trial.verdict == Verdict.BETTER:
                try:
                    with transaction.atomic():
                        lifecycle.suggest(Actor.system(row.tenant), row)
                except Refusal as refusal:
                    if refusal.code in OUTAGES:
                        raise
                    result += f" It could not be sent to the inbox. {refusal.detail}"
            elif trial.is_unread:
                result += " The agent never loaded the skill."
            self.lease.end(Improvement.Status.FINISHED, result)
