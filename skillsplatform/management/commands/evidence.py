"""`skillsplatform evidence`: earning authoring for a production tenant."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from accounts.actors import Actor
from approvals.rollout import evidence
from approvals.rollout.gate import Combination, standing, standings, why_shut
from approvals.rollout.models import Evidence
from approvals.rollout.pairs import MAX_BYTES
from outcomes.evidence import planning, running
from outcomes.evidence.models import EvidenceTrial
from outcomes.evidence.planning import Comparison, comparison_for
from outcomes.evidence.running import record_ended
from outcomes.trials.lifecycle import settle
from outcomes.trials.models import Runner, Trial
from outcomes.trials.planning import Options, Plan
from skills.agents.models import AgentVersion
from skills.agents.versions import find_agent
from skills.package.errors import printable
from skillsplatform.management.base import (
    PlatformCommand,
    Subcommands,
    given_path,
    number_between,
    with_progress,
)


class Command(PlatformCommand):
    help = "Record evidence that authored skills help, and activate authoring on it."

    def add_arguments(self, parser: CommandParser) -> None:
        subcommands = Subcommands(parser)
        add = subcommands.add("add", self.add)
        activate = subcommands.add("activate", self.activate)
        deactivate = subcommands.add("deactivate", self.deactivate)
        declare = subcommands.add("declare", self.declare)
        run = subcommands.add("run", self.run_cases)
        subcommands.add("status", self.status)
        for each in (add, activate, deactivate, declare):
            each.add_argument("--model-policy", required=True, metavar="P")
            each.add_argument("--policy-profile", required=True, metavar="P")
        for each in (add, run):
            each.add_argument("--json", action="store_true", help="Print the verdict as JSON.")
        declare.add_argument("--withdraw", action="store_true")
        run.add_argument("agent", metavar="AGENT")
        run.add_argument("--runner", choices=Runner.values, default=Runner.BUILTIN)
        run.add_argument("--token-cap", type=number_between(1, 2**53), metavar="N")
        run.add_argument("--dry-run", action="store_true", help="Only say what would be run.")
        run.add_argument(
            "--accept-flags", action="store_true", help="Give your agent proposals that have flags."
        )
        add.add_argument(
            "file", type=given_path, metavar="FILE", help="CSV or JSON Lines, a pair a row."
        )

    def add(self, *, actor: Actor, file: Path, json: bool, **labels: Any) -> None:
        """Record a file of pairs and print its verdict. It exits 0 on a fail too."""
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        added = evidence.add_evidence(actor=actor, data=data, file_name=file.name, **labels)
        self._report(actor, added, json=json)

    def run_cases(
        self,
        *,
        actor: Actor,
        agent: str,
        runner: str,
        token_cap: int | None,
        accept_flags: bool,
        dry_run: bool,
        json: bool,
    ) -> None:
        """Run an agent's cases without and with authored skills, and record the verdict."""
        comparison = comparison_for(find_agent(actor.tenant, agent))
        plan = comparison.plan(Options(runner=Runner(runner), token_cap=token_cap))
        self.note("\n".join(_describe(comparison, plan)))
        if dry_run:
            return
        started = running.start(
            actor=actor,
            comparison=comparison,
            runner=Runner(runner),
            token_cap=token_cap,
            flags_seen=accept_flags,
        )
        self.note(f"Trial {started.pk} runs, and goes on if you stop this command.")
        if started.trial.runner == Runner.EXTERNAL:
            self.note("It waits for your agent: start `skillsctl trial run --command CMD`.")
        ended = _await_end(started)
        if ended.evidence is None:
            raise CommandError(f"No evidence was recorded. {ended.why_no_evidence}")
        self._report(actor, ended.evidence, json=json)
        self.note(
            f"Runner: {ended.trial.runner}. Model: {printable(ended.trial.model) or 'not given'}. "
            f"Policy tests: {ended.policy_tests or 'none'}. Missing cases: {ended.trial.missing}."
        )

    def declare(self, *, actor: Actor, withdraw: bool, **labels: Any) -> None:
        """Declare that agents with these labels run on the built-in runner's model."""
        combination = Combination.named(**labels)
        planning.declare(actor=actor, declared=not withdraw, **labels)
        counts = "does not count" if withdraw else f"({planning.runners_model()}) counts"
        self.say(f"The built-in runner {counts} for {combination}.")
        if warning := combination.why_unused(actor.tenant):
            self.note(warning)

    def status(self, *, actor: Actor) -> None:
        """Say for each pair of labels whether its agents may author, and if not, why."""
        for each in standings(actor.tenant):
            if not each.combination.is_outdated:
                shut = why_shut(actor.tenant, AgentVersion(**each.combination.labels))
                self.say(shut.detail if shut else f"Authoring is active for {each.combination}.")

    def activate(self, *, actor: Actor, **labels: Any) -> None:
        """Let agents with these labels author. Refused unless their newest evidence passes."""
        activation = evidence.activate(actor=actor, **labels)
        combination = Combination.of(activation)
        self.say(f"Authoring is active in {actor.tenant} for {combination}.")
        if refusal := why_shut(actor.tenant, AgentVersion(**combination.labels)):
            self.note(refusal.detail)
        if warning := combination.why_unused(actor.tenant):
            self.note(f"{warning} `skillsplatform agent set` gives an agent its labels.")

    def deactivate(self, *, actor: Actor, **labels: Any) -> None:
        """Stop agents with these labels from authoring, until the next activation."""
        ended = evidence.deactivate(actor=actor, **labels)
        combination = Combination.named(**labels)
        if not ended:
            # A mistyped label must not pass for authoring having been stopped.
            raise CommandError(f"{actor.tenant} has no activation for {combination}.")
        self.say(f"Ended the activation of {combination} in {actor.tenant}.")

    def _report(self, actor: Actor, added: Evidence, *, json: bool) -> None:
        verdict = added.verdict
        if json:
            facts = ["pairs", "wins", "losses", "lift", "lower_bound", "upper_bound", "passed"]
            self.say_json({fact: getattr(verdict, fact) for fact in [*facts, "reasons"]})
        else:
            self.say(f"{added} {'passes' if verdict.passed else 'does not pass'}.")
            for criterion in verdict.criteria:
                met = "met" if criterion.met else "NOT MET"
                self.say(f"  {met:8}{criterion.rule}: {criterion.found}")
            self.say(f"95% interval: {verdict.lower_bound:+.2%} to {verdict.upper_bound:+.2%}")
            for reason in verdict.reasons:
                self.say(reason)

        combination = Combination.of(added)
        if warning := combination.why_unused(actor.tenant):
            self.note(warning)
        if actor.tenant.activations.filter(ended_by_evidence=added).exists():
            self.note(f"This ends the activation of {combination}.")
        elif standing(actor.tenant, combination).state == "ready":
            self.note(
                "Add these pairs to the production tenant, and activate it there."
                if actor.tenant.is_evaluation
                else "Authoring stays off until you run `skillsplatform evidence activate`."
            )


def _describe(comparison: Comparison, plan: Plan) -> Iterator[str]:
    cases = len(comparison.cases)
    yield f"{comparison.agent} answers {cases:,} cases without and with:"
    yield from (f"  {revision}" for revision in comparison.approved)
    for proposal in comparison.pending:
        flags = f", flagged: {', '.join(proposal.flags)}" if proposal.flags else ""
        yield f"  {proposal} (pending{flags})"
    if comparison.left_out:
        yield f"Left out, being kept from the proposals' own runs: {comparison.left_out}."
    yield f"It should take about {plan.estimated_tokens:,} tokens, of {plan.token_cap:,} allowed."
    for each in comparison.prospects:
        yield (
            f"With {each.win_rate:.0%} wins and {each.loss_rate:.0%} losses it passes "
            f"{min(each.chance, 0.99):.0%} of the time. "
            f"An 80% chance takes {each.pairs_needed} cases."
        )
    yield from comparison.warnings
    if plan.unjudgeable:
        yield f"{plan.unjudgeable} cases will be missing, since no model is set to judge them."


def _await_end(started: EvidenceTrial) -> EvidenceTrial:
    # Imported here, so that the other commands never load the model clients.
    from outcomes.trials.working import rounds

    trials, answers = Trial.objects.filter(pk=started.pk), started.trial.answers
    total = left = answers.count()
    with closing(rounds(trials, settings.SKILLS_TRIAL_JOBS)) as work:
        for done in with_progress(range(total), total):
            while total - left <= done:
                busy, left = next(work), answers.filter(finished_at=None).count()
                if left and not busy:
                    time.sleep(0.5)
    settle(trials)
    record_ended()
    return EvidenceTrial.objects.get(pk=started.pk)
