"""Which of a proposal's trials speaks for it, and its answers side by side."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce
from django.db.models.lookups import LessThanOrEqual

from accounts.tenants import Switch
from approvals.models import Proposal
from core.refusals import Refusal
from outcomes.cases.editing import digest_of
from outcomes.trials.models import Answer, OfferedSkill, Side, Trial, TrialCase, never_read
from outcomes.trials.planning import cases_judging
from outcomes.trials.selection import entry_change, older_than
from outcomes.trials.sides import revision_run
from outcomes.trials.verdicts import MAX_MISSING_SHARE, Outcome, Verdict
from skills.package.cases import Test

SOUND = Q(LessThanOrEqual(F("missing"), F("case_count") * MAX_MISSING_SHARE))
_LOST = SOUND & Q(losses__gt=F("wins"))


def trials_of(proposal: Proposal, kind: Trial.Kind = Trial.Kind.PROPOSAL) -> QuerySet[Trial]:
    return _speaking_for(proposal.pk, proposal.follows_id, proposal.content_sha256, kind)


def by_precedence(trials: QuerySet[Trial]) -> QuerySet[Trial]:
    """Return the finished trials, starting with the one that gives the proposal its verdict.

    A sound loss comes before all else, and a trial that read the text before one that did not.
    A rerun on the same cases and against the same revision can bring bad news but not good, so it
    is left out unless it lost.
    """
    finished, tested = Q(status=Trial.Status.FINISHED), SOUND & ~never_read()
    baseline = OfferedSkill.objects.filter(trial=OuterRef("pk"), side=Side.BASELINE, tried=True)
    against = Coalesce(Subquery(baseline.values("revision__number")[:1]), 0)
    trials = trials.annotate(against=against)
    same = {name: OuterRef(name) for name in ("kind", "proposal", "cases_sha256", "against")}
    alike = Trial.objects.annotate(against=against).filter(**same)
    earlier = alike.filter(finished, tested, ended_at__lt=OuterRef("ended_at"))
    ranks = [Q(verdict=Verdict.WORSE), _LOST, tested, SOUND]
    rank = Case(*(When(each, then=n) for n, each in enumerate(ranks)), default=len(ranks))
    return trials.filter(finished, _LOST | ~Exists(earlier)).order_by(rank.asc(), "-ended_at")


def with_verdicts(proposals: QuerySet[Proposal]) -> QuerySet[Proposal]:
    """Annotate each proposal with `verdict`, which is None until a trial of it has finished.

    `picked_worse` says whether a sound selection trial of it had more losses than wins.
    """
    proposal = OuterRef("pk"), OuterRef("follows"), OuterRef("content_sha256")
    own = by_precedence(_speaking_for(*proposal))
    held_out = Trial.objects.filter(proposal=OuterRef("pk"), in_search=True)
    return proposals.annotate(
        verdict=Coalesce(*(Subquery(each.values("verdict")[:1]) for each in (own, held_out))),
        best_of=Subquery(held_out.values("best_of")[:1]),
        picked_worse=Exists(_speaking_for(*proposal, Trial.Kind.SELECTION).filter(_LOST)),
    )


def verdicts_in_words(proposals: Iterable[Proposal]) -> dict[UUID, str]:
    """Return each proposal's verdict for a reviewer, who may learn nothing of the cases."""
    if not (proposals := list(proposals)):
        return {}
    own = Trial.objects.filter(kind=Trial.Kind.PROPOSAL, proposal__in=proposals)
    trials = by_precedence(own).reverse()
    return {
        each.proposal_id: f"{each.verdict}: {each.tally}" for each in trials if each.proposal_id
    }


def why_outdated(trial: Trial, proposal: Proposal, cases_sha256: str) -> str:
    """Return why a trial no longer answers for the proposal, or "" if it still does."""
    agent = trial.version.agent
    now = revision_run(agent.version, proposal.name, proposal.base)
    if now != trial.compared_with:
        return (
            f"Its trial compared it with {trial.compared_with or 'no skill'}, and {agent} now runs "
            f"{now or 'none'}, so it needs another."
        )
    if trial.cases_sha256 != cases_sha256:
        return "The cases have changed since its trial, so it needs another."
    return ""


def why_held_back(proposal: Proposal) -> Refusal | None:
    """Return what the switch "require a trial" has against approving it."""
    if not Switch.REQUIRE_TRIAL.is_on(proposal.tenant):
        return None
    sound, of_selection = (
        list(trials_of(proposal, kind).filter(SOUND, status=Trial.Status.FINISHED).order_by("id"))
        for kind in (Trial.Kind.PROPOSAL, Trial.Kind.SELECTION)
    )
    deciding = [trial for trial in sound if not trial.is_unread]
    # A loss stands even when the cases change, or dropping the lost ones would be a way round.
    if lost := next((each for each in (*sound, *of_selection) if each.losses > each.wins), None):
        which = "selection trial" if lost.is_selection else "trial"
        why = f"Its {which} had more losses than wins ({lost.tally}), and no rerun changes that."
    elif any(_tested_it_all(trial, proposal) for trial in of_selection):
        return None
    elif sound and not deciding:
        why = (
            "Its trial never loaded the skill, so the text is untested. Try it again with the "
            "skill preloaded, or with cases that call for it."
        )
    elif not deciding:
        why = "It needs a finished trial, with at most a fifth of the cases missing."
    else:
        cases = digest_of(cases_judging(proposal))
        reasons = [why_outdated(trial, proposal, cases) for trial in deciding]
        if not all(reasons):
            return None
        why = reasons[-1]
    return Refusal("trial_required", f"{why} An admin may approve it all the same, with a reason.")


@dataclass(frozen=True, slots=True)
class Compared:
    row: TrialCase
    samples: list[tuple[Answer, Answer]]
    """The baseline's answer and the candidate's. With one side, both are the candidate's."""

    @property
    def graded(self) -> list[tuple[Answer, Answer]]:
        """A sample counts on both sides or on neither, so that missing ones favour no side."""
        return [pair for pair in self.samples if all(answer.is_graded for answer in pair)]

    @property
    def outcome(self) -> Outcome:
        outcome = Outcome.of([(sum(old.met), sum(new.met)) for old, new in self.graded])
        return Outcome.TIE if outcome == Outcome.WIN and self.row.practised else outcome


def compare(trial: Trial) -> list[Compared]:
    """Return each unerased case with both sides' answers, whose texts are read on demand."""
    answers: dict[tuple[int, str], list[Answer]] = defaultdict(list)
    for answer in trial.answers.defer("text", "files").order_by("sample"):
        answers[answer.case_id, answer.side].append(answer)
    sides = trial.sides[0], Side.CANDIDATE
    return [
        Compared(row, list(zip(*(answers[row.pk, side] for side in sides), strict=True)))
        for row in trial.cases.defer("content")
        if (row.pk, Side.CANDIDATE) in answers
    ]


def token_change(cases: list[Compared]) -> int | None:
    """Return how many more tokens the candidate took for an answer, on average."""
    changes = [
        new.tokens - old.tokens
        for case in cases
        for old, new in case.graded
        if old.tokens is not None and new.tokens is not None
    ]
    return round(sum(changes) / len(changes)) if changes else None


@dataclass(slots=True)
class Picks:
    """What one side loaded first for the prompts that name one skill. Each sample counts."""

    skill: str
    loaded: Counter[str] = field(default_factory=Counter)
    """For the prompts that should load it, by the skill that was loaded. "" stands for none."""
    near_misses: int = 0
    near_misses_taken: int = 0

    @property
    def prompts(self) -> int:
        return self.loaded.total()

    @property
    def own(self) -> int:
        return self.loaded[self.skill]

    @property
    def none(self) -> int:
        return self.loaded[""]

    @property
    def taken_by(self) -> dict[str, int]:
        return {name: n for name, n in self.loaded.most_common() if name not in {"", self.skill}}

    @property
    def taken(self) -> int:
        return self.prompts - self.own - self.none

    @property
    def wrong(self) -> int:
        return self.prompts - self.own + self.near_misses_taken


class Selection:
    """Who took whose prompts in a finished selection trial."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.answers = self.loads = 0
        """The candidate's answers that count, and those of them that loaded any skill."""
        self._picks: dict[str, tuple[Picks, Picks]] = {}
        self._harm: Counter[tuple[str, str]] = Counter()
        graded = {case.row.pk: case.graded for case in compare(trial)}
        for row in trial.cases.iterator(chunk_size=100):
            for old, new in graded.get(row.pk, ()):
                self.answers += 1
                self.loads += bool(new.first_load)
                for test in row.case.checks:
                    self._count(test, old.first_load or "", new.first_load or "")

    @property
    def rows(self) -> list[tuple[Picks, Picks]]:
        """Each skill's picks without and with the change. The most often wrong come first."""
        return sorted(self._picks.values(), key=lambda r: (-r[1].wrong, -r[1].taken, r[1].skill))

    @property
    def skills(self) -> list[Picks]:
        return [after for _, after in self.rows]

    @property
    def takers(self) -> list[tuple[str, int]]:
        """The three skills that took most of the other skills' prompts, and how many each took."""
        taken: Counter[str] = Counter()
        for picks in self.skills:
            taken.update(picks.taken_by)
        return taken.most_common(3)

    @property
    def own(self) -> tuple[Picks, Picks] | None:
        return self._picks.get(self.trial.name)

    @property
    def harm(self) -> list[tuple[str, str, int]]:
        """The prompts that the change sent astray: whose they are, who got them, and how many.

        Near misses are nobody's. No win elsewhere takes a row away.
        """
        return [(owner, taker, count) for (owner, taker), count in self._harm.most_common()]

    def _count(self, test: Test, before: str, after: str) -> None:
        name = test.value
        pair = self._picks.setdefault(name, (Picks(name), Picks(name)))
        for picks, loaded in zip(pair, (before, after), strict=True):
            if test.kind == "loads":
                picks.loaded[loaded] += 1
            else:
                picks.near_misses += 1
                picks.near_misses_taken += loaded == name
        if test.kind == "not_loads":
            if before != after == name:
                self._harm["", name] += 1
        elif after not in {before, name} and (before == name or after == self.trial.name):
            self._harm[name, after] += 1


def _tested_it_all(trial: Trial, proposal: Proposal) -> bool:
    """Return whether a selection trial is enough: only the entry changes, and it was put to use."""
    try:
        if entry_change(proposal) != "only the entry" or older_than(trial):
            return False
    except Refusal as refusal:
        if refusal.code != "too_large":
            raise
        return False  # The cases have grown since.
    own = Selection(trial).own
    return own is not None and own[1].own > 0


def _speaking_for(
    key: object, follows: object, content_sha256: object, kind: Trial.Kind = Trial.Kind.PROPOSAL
) -> QuerySet[Trial]:
    """Return a proposal's trials, and those of the suggestion that it adopted unchanged."""
    adopted = Q(
        proposal=follows,
        proposal__kind=Proposal.Kind.SUGGESTION,
        proposal__status=Proposal.Status.APPROVED,
        proposal__content_sha256=content_sha256,
    )
    return Trial.objects.filter(Q(proposal=key) | adopted, kind=kind)
