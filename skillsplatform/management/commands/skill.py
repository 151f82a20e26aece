"""`skillsplatform skill`: importing, listing, exporting, improving and withdrawing skills."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from textwrap import shorten
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from accounts.actors import Actor
from actions import importing, withdraw
from core.refusals import Refusal
from learning.improvements import lifecycle, search
from learning.improvements.models import Aim, Improvement
from outcomes.trials.models import Runner
from skills import store
from skills.agents.effects import uses_of
from skills.agents.withdrawals import Edited, foresee
from skills.models import Revision, Source
from skills.package import Findings, Found, PackageError, export, find_skills
from skills.package.errors import printable
from skills.references import Reference, find_revision, resolve
from skillsplatform.api.improvements import ImprovementSerializer
from skillsplatform.links import review_url
from skillsplatform.management.base import PlatformCommand, Subcommands, given_path, with_progress

REPORTED = ("path", "name", "status", "revision", "warnings", "error")


class Sources:
    """A path that cannot be read is one refused item, so that it does not stop the others."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._found = [(path, _find(path)) for path in paths]

    def __len__(self) -> int:
        return sum(len(found) for _, found in self._found)

    def __iter__(self) -> Iterator[Found]:
        for path, found in self._found:
            for item in found:
                # Among several paths, a skill's place inside its own does not identify it.
                yield item if len(self._found) == 1 else replace(item, path=_within(path, item))


class Command(PlatformCommand):
    help = "Import, list, export, improve, archive, quarantine, release and retire skills."

    def add_arguments(self, parser: CommandParser) -> None:
        subcommands = Subcommands(parser)

        bring = subcommands.add("import", self.import_skills)
        bring.add_argument("paths", metavar="PATH", nargs="+", type=given_path)
        bring.add_argument("--json", action="store_true", help="report as JSON")
        bring.add_argument("--dry-run", action="store_true", help="report, and write nothing")
        bring.add_argument(
            "--force", action="store_true", help="allow withdrawn or unrelated content"
        )

        subcommands.add_list(self.show)

        take = subcommands.add("export", self.export)
        take.add_argument("reference", metavar="REF", help="NAME or NAME@REVISION")
        take.add_argument("--output", metavar="PATH", type=given_path, required=True)

        improve = subcommands.add("improve", self.improve)
        improve.add_argument("name", metavar="NAME")
        improve.add_argument("--agent", metavar="AGENT", required=True)
        improve.add_argument("--aim", choices=Aim.values, default=Aim.BODY.value)
        improve.add_argument("--runner", choices=Runner.values, default=Runner.BUILTIN.value)
        improve.add_argument("--answers", metavar="N", type=int, help="the most to ask for")
        improve.add_argument("--token-cap", metavar="N", type=int)
        improve.add_argument("--json", action="store_true", help="report as JSON")

        archive = subcommands.add("archive", self.archive)
        quarantine = subcommands.add("quarantine", self.quarantine)
        quarantine.add_argument("--reason", metavar="TEXT", required=True)
        release = subcommands.add("release", self.release)
        for each in (archive, quarantine, release):
            each.add_argument("reference", metavar="NAME@REVISION")
        for each in (archive, quarantine):
            each.add_argument(
                "--take-off", action="store_true", help="take it off the agents that it would stop"
            )
        release.add_argument(
            "--put-back", action="store_true", help="give it back to the agents that had it"
        )
        subcommands.add("retire", self.retire).add_argument("name", metavar="NAME")

    def import_skills(
        self, *, actor: Actor, paths: list[Path], json: bool, dry_run: bool, force: bool
    ) -> None:
        """Import a skill's folder, a tree of them, a SKILL.md, or a zip, .skill or tar archive."""
        sources = Sources(paths)
        results = importing.import_skills(actor=actor, found=sources, force=force, dry_run=dry_run)
        report: list[importing.ImportResult] = []
        try:
            report.extend(with_progress(results, len(sources)))
        finally:
            # What was imported before a failure or a Ctrl-C stays imported, so it is reported.
            if json:
                # A command's import is never proposed, so it has no approval to name.
                reported = (*REPORTED, "new_facts") if dry_run else REPORTED
                self.say_json([{name: getattr(row, name) for name in reported} for row in report])
            elif report:
                self._describe(actor, report, dry_run=dry_run)
        if refused := [result for result in report if result.status == "refused"]:
            raise CommandError("\n".join(map(_why_refused, refused)))

    def improve(self, *, actor: Actor, name: str, json: bool, **chosen: Any) -> None:
        """Search for a better text, and suggest it if it wins. Run it again to take one up."""
        choices = lifecycle.Choices(**chosen)
        row = lifecycle.start(actor=actor, name=name, choices=choices)
        self.note(f"At most {row.answers:,} answers, and about {row.estimated_tokens:,} tokens.")
        if choices.runner == Runner.EXTERNAL:
            self.note(f"It waits for your own agent to answer the trials of {choices.agent}.")
        for line in _progress(row):
            self.note(printable(line))
        if json:
            self.say_json(ImprovementSerializer(row).data)
        elif row.status == row.Status.FINISHED:
            self.say(printable(row.reason))
            if row.proposal:
                self.say(f"The suggestion waits at {review_url(row.proposal)}")
            elif row.can_be_sent:
                self.say("It leads, so you may send it to the inbox from the skill's page.")
        if row.status != row.Status.FINISHED:
            raise CommandError(printable(row.reason))

    def show(self, *, actor: Actor, json: bool) -> None:
        """List the live revisions."""
        skills = actor.tenant.skills.exclude(live=None).order_by("name")
        rows = skills.values_list(
            "name", "source", "live__number", "live__version", "live__description"
        )
        fields = ("name", "source", "revision", "version", "description")
        if json:
            self.say_json([dict(zip(fields, row, strict=True)) for row in rows])
        elif rows:
            self.say_table([fields, *((*row[:-1], shorten(row[-1], 70)) for row in rows)])
        else:
            self.note(f"{actor.tenant} has no skills. Add some with `skillsplatform skill import`.")

    def export(self, *, actor: Actor, reference: str, output: Path) -> None:
        """Write a revision's files to a folder, or to an archive if PATH is named like one."""
        revision = find_revision(actor.tenant, Reference.parse(reference))
        export(store.read_files(revision), revision.skill.name, output)
        self.say(f"Wrote {revision} to {output}.")
        if revision.source == Source.AGENT:
            self.note(
                f"Warning: an agent wrote {revision}, and the files do not say so. "
                "Wherever they are imported, they are trusted. Read them first."
            )
        if revision.status == Revision.Status.QUARANTINED:
            self.note(f"Warning: {revision} is quarantined, and that does not cover these files.")

    def archive(self, *, actor: Actor, reference: str, take_off: bool) -> None:
        """Hide a revision from bare names, for good. Exact references keep it."""
        revision = _exact(actor, reference)
        edited = withdraw.archive(actor=actor, revision=revision, take_off=take_off)
        self._tell_effect(revision, edited)

    def quarantine(self, *, actor: Actor, reference: str, reason: str, take_off: bool) -> None:
        """Stop every agent from reading a revision, open sessions too, until it is released."""
        revision = _exact(actor, reference)
        same_content = foresee(revision, "quarantine").same_content
        edited = withdraw.quarantine(
            actor=actor, revision=revision, reason=reason, take_off=take_off
        )
        self._tell_effect(revision, edited, same_content)

    def release(self, *, actor: Actor, reference: str, put_back: bool) -> None:
        """End a revision's quarantine."""
        revision = _exact(actor, reference)
        same_content = foresee(revision, "release").same_content
        edited = withdraw.release(actor=actor, revision=revision, put_back=put_back)
        self._tell_effect(revision, edited, same_content)

    def retire(self, *, actor: Actor, name: str) -> None:
        """Take a skill off its agents, and archive every revision."""
        edited = withdraw.retire(actor=actor, name=name)
        self.say(f"{name} is retired." if edited else f"{name} was already retired.")
        for version in edited.versions if edited else ():
            self.say(f"Saved {version}.")

    def _describe(
        self, actor: Actor, report: list[importing.ImportResult], *, dry_run: bool
    ) -> None:
        for result in report:
            subject = f"{result.name}@{result.revision}" if result.revision else result.path
            self.say(f"{result.status:<10}{subject}")
            for warning in _new_warnings(actor, result):
                self.say(f"{'':<10}warning: {warning}")
            for fact in (result.new_facts or ()) if dry_run else ():
                self.say(f"{'':<10}new {fact['kind']}: {printable(fact['subject'], 200)}")
        counts = Counter(result.status for result in report)
        summary = ", ".join(f"{count:,} {status}" for status, count in counts.items())
        self.say(f"{summary}." + (" This was a dry run: nothing was written." if dry_run else ""))

    def _tell_effect(
        self, revision: Revision, edited: Edited | None, same_content: Sequence[Revision] = ()
    ) -> None:
        skill = revision.skill
        live = f"The live revision is {skill.live}." if skill.live else "No revision is live."
        self.say(f"{revision} is {revision.status}. {live}")
        if edited:
            for other in same_content:
                self.say(f"This covers {other} too, since the content is the same.")
            for version in edited.versions:
                self.say(f"Saved {version}.")
            for reason in edited.refusals:
                self.note(reason)
        for use in uses_of(skill):
            try:
                resolve(skill.tenant, [Reference.parse(str(use))])
            except Refusal as refusal:
                self.note(f"The agent {use.version.agent} cannot open sessions: {refusal.detail}")


def _progress(row: Improvement) -> Iterator[str]:
    """Do an improvement's work here, beside any workers, and yield its news until it has ended."""
    # Imported here, so that the other commands never load the model clients.
    from outcomes.trials.working import rounds

    told: set[str] = set()
    while row.is_running:
        stepped = search.work_on(row.id)
        row.refresh_from_db()
        news = [
            f"{each.number}. {each.get_method_display()}: {'kept' if each.kept else 'dropped'}. "
            + each.reason
            for each in row.candidates.exclude(reason="")
        ]
        for line in [*news, row.fault if row.is_running else ""]:
            if line and line not in told:
                told.add(line)
                yield line
        with closing(rounds(row.trials, settings.SKILLS_TRIAL_JOBS)) as work:
            while next(work):
                stepped = True
        if not stepped:
            time.sleep(0.5)


def _find(path: Path) -> Findings | list[Found]:
    try:
        return find_skills(path)
    except PackageError as error:
        return [Found(printable(str(path)), "", None, error)]


def _within(path: Path, item: Found) -> str:
    source = printable(str(path))
    return source if item.path in {source, path.name} else f"{source}/{item.path}"


def _exact(actor: Actor, text: str) -> Revision:
    reference = Reference.parse(text)
    revision = find_revision(actor.tenant, reference)
    if reference.number is None:
        raise CommandError(f"Name the exact revision, such as {revision}.")
    return revision


def _new_warnings(actor: Actor, result: importing.ImportResult) -> list[str]:
    """A nightly sync does not repeat what an unchanged skill was first imported with."""
    if result.status != "unchanged" or not result.warnings:
        return result.warnings
    live = actor.tenant.skills.filter(name=result.name).values_list("live__warnings", flat=True)
    known = live.first() or []
    return [warning for warning in result.warnings if warning not in known]


def _why_refused(result: importing.ImportResult) -> str:
    error = str(result.error)
    return (
        f"Refused {error}" if error.startswith(result.path) else f"Refused {result.path}: {error}"
    )
