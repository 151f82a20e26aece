"""The workers' part of trials: running answers side by side, and judging them."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from functools import partial
from uuid import UUID

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Exists, F, OuterRef, QuerySet
from pydantic import BaseModel, StrictBool, ValidationError

from core.endpoints import NO_JUDGE, Tool, judges_endpoint, runners_endpoint
from core.jobs import RENEW_SECONDS, Fault, due
from core.model_client import Call, Conversation, Conversations, ModelFault, RateLimited, Reply
from core.refusals import OUTAGES, Refusal
from outcomes.trials import planning
from outcomes.trials.answers import FOR_A_RUNNER, AnswerLease, checked, in_blocks
from outcomes.trials.lifecycle import CAPPED, settle, under_way
from outcomes.trials.models import Answer, Trial
from outcomes.trials.sessions import TrialSession
from skills.models import Trust
from skills.sessions.catalogs import LOAD_TOOL
from skills.sessions.contents import Loaded

MAX_REQUESTS = 8
CALLS_PER_TURN = 12
LOOK_SECONDS = 0.25

_limits: dict[UUID, float] = {}
"""How many answers at once this process gives each trial that has met a rate limit."""

GRADE_TOOL: Tool = {
    "name": "grade",
    "description": "Say, for each statement, whether the answer meets it.",
    "input_schema": {
        "type": "object",
        "properties": {
            "results": {
                "type": "array",
                "items": {
                    "type": "object",
                    "properties": {
                        "number": {"type": "integer", "description": "The statement's."},
                        "reason": {"type": "string", "description": "One short sentence."},
                        "met": {"type": "boolean"},
                    },
                    "required": ["number", "reason", "met"],
                },
            }
        },
        "required": ["results"],
    },
    "classification": {},
}


def work_through(trial: Trial) -> Trial:
    """Do here and now, one by one, all of a trial's work that is due. Return it as it then is."""
    with closing(rounds(Trial.objects.filter(pk=trial.pk), jobs=1)) as work:
        while next(work):
            pass
    return Trial.objects.get(pk=trial.pk)


def rounds(trials: QuerySet[Trial], jobs: int) -> Generator[bool, None, None]:
    """Keep up to `jobs` of the trials' answers running, and yield whether any is.

    It yields when an answer ends, and at least once a second. The answers cannot use the database
    until the caller comes back. Closing it waits for those that are running.
    """
    database, crew = connections[DEFAULT_DB_ALIAS], _Crew(trials, jobs)
    share = partial(connections.__setitem__, DEFAULT_DB_ALIAS, database)
    database.inc_thread_sharing()
    try:
        with closing(crew.models), ThreadPoolExecutor(jobs, "answer", share) as threads, crew.turn:
            while True:
                crew.start_more(threads)
                if not crew.running:
                    settle(trials)
                yield bool(crew.running)
                crew.collect()
    finally:
        database.dec_thread_sharing()


class _Crew:
    """Threads that each run one answer, and take turns on one connection to the database.

    So any number of them costs PostgreSQL one connection, and SQLite one writer.
    """

    def __init__(self, trials: QuerySet[Trial], jobs: int) -> None:
        self.turn = threading.Lock()
        self.models = Conversations()
        self.running: dict[Future[None], Trial] = {}
        self._trials, self._jobs = trials, jobs
        self._found: list[Trial] = []
        self._found_at = 0.0
        self._queues: dict[UUID, QuerySet[Answer]] = {}
        self._served: dict[object, float] = {}

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Give up the turn during something slow. Never call it inside a transaction."""
        self.turn.release()
        try:
            yield
        finally:
            self.turn.acquire()

    def in_turn(self, action: Callable[[], None]) -> None:
        """Use the database from inside `aside`."""
        with self.turn:
            action()

    def start_more(self, threads: ThreadPoolExecutor) -> None:
        """Give the free places to the tenants that have fewest, for their oldest trials."""
        if len(self.running) == self._jobs:
            return
        wanting = self._with_work()
        while wanting and (free := self._jobs - len(self.running)):
            held = Counter(each.tenant_id for each in self.running.values())
            trial = min(
                wanting,
                key=lambda each: (held[each.tenant_id], self._served.get(each.tenant_id, 0)),
            )
            room = int(_limits.get(trial.id, self._jobs)) - self._running_in(trial)
            most = min(room, free if len({each.tenant_id for each in wanting}) == 1 else 1)
            if trial.id not in self._queues:
                self._queues[trial.id] = in_blocks(trial)
            leases = AnswerLease.claim_some(self._queues[trial.id], most) if most > 0 else []
            for lease in leases:
                self.running[threads.submit(self._attempt, lease)] = trial
                self._served[trial.tenant_id] = time.monotonic()
            if not leases:
                wanting.remove(trial)

    def collect(self) -> None:
        """Wait up to a second for an answer to end, and free the places of all that have."""
        with self.aside():
            wait(self.running, 1, FIRST_COMPLETED)
        for future in [each for each in self.running if each.done()]:
            del self.running[future]
            future.result()

    def _with_work(self) -> list[Trial]:
        """Return the trials with work due. Looking costs as much as an answer, so it is rare."""
        if not self.running:  # A service's trial may have spent the last of the day's tokens.
            settle(self._trials.filter(token__service__isnull=False))
        if not self.running or time.monotonic() > self._found_at + LOOK_SECONDS:
            work = due(Answer.objects.filter(trial=OuterRef("pk")).exclude(FOR_A_RUNNER))
            found = self._trials.filter(Exists(work), pk__in=under_way(), tokens__lt=F("token_cap"))
            self._found, self._found_at = list(found.order_by("created_at")), time.monotonic()
        return [*self._found]

    def _running_in(self, trial: Trial) -> int:
        return sum(each == trial for each in self.running.values())

    def _attempt(self, lease: AnswerLease) -> None:
        with self.turn:
            lease.attempt(self._step)

    def _step(self, lease: AnswerLease) -> None:
        """Take an answer one step on. A rate limit halves the trial's pace, which then recovers."""
        trial = lease.row.trial
        try:
            if lease.row.status == Answer.Status.WANTED:
                _run(lease, self)
            elif not lease.row.met:
                _check(lease, self, lease.row.text)
            else:
                _judge(lease, self)
        except Fault as fault:
            cause = str(fault)
            if lease.row.status == Answer.Status.GIVEN and cause != CAPPED:
                cause = f"The answer came, but judging it failed. {cause}"
            if not isinstance(fault, RateLimited):
                raise Fault(cause, may_pass=fault.may_pass, wait=fault.wait) from None
            _limits[trial.id] = max(_limits.get(trial.id, self._jobs) / 2, 1)
            lease.slow_down(cause, fault.wait)
        else:
            if (limit := _limits.pop(trial.id, self._jobs)) < self._jobs:
                _limits[trial.id] = limit + 1 / limit


class Missing(Fault):
    """There will be no result, and trying again would not help."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, may_pass=False)


class _Asker:
    def __init__(self, lease: AnswerLease, crew: _Crew, model: Conversation) -> None:
        self._lease = lease
        self._crew = crew
        self._model = model
        self._deadline = time.monotonic() + settings.SKILLS_TRIAL_SECONDS
        self._just_claimed = True
        self.tokens = 0

    def ask(self) -> Reply:
        capped = Trial.objects.filter(pk=self._lease.row.trial_id, tokens__gte=F("token_cap"))
        if not self._just_claimed and capped.exists():
            raise Missing(CAPPED)
        with self._crew.aside():
            reply = self._model.ask(self._patience)
        self._lease.spend(reply.tokens)
        self.tokens += reply.tokens
        # To ask again would keep only the answers that happen to end well.
        if reply.fault:
            raise Missing(str(reply.fault))
        return reply

    def _patience(self) -> float:
        if not self._just_claimed:
            self._crew.in_turn(self._lease.renew)
        self._just_claimed = False
        if (seconds := self._deadline - time.monotonic()) > 0:
            return min(seconds, RENEW_SECONDS)
        raise Missing(
            f"The model had not answered after {settings.SKILLS_TRIAL_SECONDS} s. "
            "For a slow model, raise SKILLS_TRIAL_SECONDS. "
            "For one that repeats itself, lower SKILLS_REPLY_TOKENS."
        )


def _run(lease: AnswerLease, crew: _Crew) -> None:
    answer, endpoint = lease.row, runners_endpoint()
    if endpoint is None or endpoint.model != answer.trial.model:
        raise Missing(f"This worker's SKILLS_TRIAL_MODEL is not {answer.trial.model}.")
    session = TrialSession(answer)
    only_picks = answer.case.case.selection_only
    preload = answer.trial.preload and not only_picks
    instructions, tools = _briefing(session, session.preload() if preload else [])
    with crew.models.open(endpoint) as model:
        model.begin(instructions, planning.task(answer.case.case), tools, lenient=True)
        asker = _Asker(lease, crew, model)
        for _ in range(MAX_REQUESTS):
            reply = asker.ask()
            if not reply.calls:
                answer.tokens, answer.model = asker.tokens, endpoint.model
                return _check(lease, crew, reply.text)
            if len(reply.calls) > CALLS_PER_TURN:
                raise Missing(f"The model made more than {CALLS_PER_TURN} tool calls in one turn.")
            results = [_reply_to(call, session) for call in reply.calls]
            if only_picks and answer.first_load:
                answer.tokens, answer.model = asker.tokens, endpoint.model
                return _check(lease, crew, "")
            model.answer(reply.calls, results)
    raise Missing(f"The model was still calling tools after {MAX_REQUESTS} turns.")


def _briefing(session: TrialSession, preloaded: list[Loaded]) -> tuple[str, list[Tool]]:
    """Return the system prompt and the tools. Preloaded skills take the place of the runner's line.

    A small model ignores a skill that follows a catalog, or even a header. So the catalog is left
    out if it offers nothing more, and one trusted skill is then the whole prompt.
    """
    catalog, texts = session.side.catalog, [each.text or "" for each in preloaded]
    if not preloaded:
        return "\n\n".join(filter(None, [planning.RUNNER, catalog.text])), catalog.tools
    unloaded = {each.name for each in catalog.entries} - {each.name for each in preloaded}
    if unloaded or any(each.files for each in preloaded):
        return "\n\n".join([catalog.text, *texts]), catalog.tools
    if len(preloaded) == 1 and preloaded[0].trust == Trust.TRUSTED:
        return session.side.text(preloaded[0].name, "").strip(), []
    return "\n\n".join(texts), []


def _check(lease: AnswerLease, crew: _Crew, text: str) -> None:
    with crew.aside():
        met = checked(lease.row, text, partial(crew.in_turn, lease.renew))
    lease.give(text, met)


def _reply_to(call: Call, session: TrialSession) -> str:
    arguments = call.arguments if isinstance(call.arguments, dict) else {}
    name, path = arguments.get("name"), arguments.get("path") or ""
    if call.tool != LOAD_TOOL["name"] or not (isinstance(name, str) and isinstance(path, str)):
        return "Refused (invalid_request): The only tool is skill_load, which takes a skill's name."
    try:
        return session.load(name, path).text or ""
    except Refusal as refusal:
        # An outage is no fault of either side, and must not pass for the side's answer.
        if refusal.code in OUTAGES:
            raise
        return f"Refused ({refusal.code}): {refusal.detail}"


class _Result(BaseModel):
    number: int
    reason: str = ""
    met: StrictBool


class _Grade(BaseModel):
    results: list[_Result]


def _judge(lease: AnswerLease, crew: _Crew) -> None:
    case, endpoint = lease.row.case.case, judges_endpoint()
    if endpoint is None:
        raise Missing(NO_JUDGE)
    with crew.models.open(endpoint) as model:
        asked = planning.to_judge(case, lease.row.text, lease.row.files)
        model.begin(planning.JUDGE, asked, [GRADE_TOOL])
        results = _results_in(_Asker(lease, crew, model).ask())
    statements = sum(test.judged for test in case.tests)
    if [result.number for result in results] != list(range(1, statements + 1)):
        raise ModelFault("The judge did not call `grade` with one result for each statement.")
    lease.grade([(result.met, result.reason) for result in results])


def _results_in(reply: Reply) -> list[_Result]:
    """Return the results in the judge's tool calls. Its prose could quote a planted verdict."""
    calls = [call for call in reply.calls if call.tool == GRADE_TOOL["name"]]
    try:
        results = [each for call in calls for each in _Grade.model_validate(call.arguments).results]
    except ValidationError:
        return []
    return sorted(results, key=lambda result: result.number)
