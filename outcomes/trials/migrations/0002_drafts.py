from typing import Any

from django.db import migrations, models

from outcomes.trials.models import erase_answers


def unclear_if_unread(apps: Any, schema_editor: object) -> None:
    """Take the verdict "better" from each trial that is known never to have read its text."""
    for trial in apps.get_model("trials", "Trial").objects.filter(verdict="better"):
        graded = trial.answers.filter(status="graded")
        loads = {row[:3]: row[3] for row in graded.values_list("case", "sample", "side", "loaded")}
        pairs = [
            (loads[case, sample, "baseline"], loaded)
            for (case, sample, side), loaded in loads.items()
            if side == "candidate" and (case, sample, "baseline") in loads
        ]
        proposed = trial.offers.filter(side="candidate", tried=True).exists()
        if pairs and all(new is False and (proposed or old is False) for old, new in pairs):
            trial.verdict = "unclear"
            trial.save(update_fields=["verdict"])


def describe_trials(apps: Any, schema_editor: Any) -> None:
    """Give each earlier trial its kind and its skill's name, and count the tests that were met."""
    for trial in apps.get_model("trials", "Trial").objects.all():
        if trial.proposal_id:
            trial.kind, trial.name = "proposal", trial.proposal.name
            trial.cases.update(name=trial.name)
        graded = trial.answers.filter(status="graded", trial__status="finished")
        met = {row[:3]: row[3] for row in graded.values_list("case", "sample", "side", "met")}
        for (case, sample, side), new in met.items():
            if side == "candidate" and (old := met.get((case, sample, "baseline"))):
                trial.tests += len(new)
                trial.baseline_met += sum(old)
                trial.candidate_met += sum(new)
        trial.save()
    # PostgreSQL makes no index on a table whose constraints are still to be checked.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("trials", "0001_initial"), ("approvals", "0004_drafts")]

    operations = [
        migrations.AlterField(
            "offer",
            "draft",
            models.ForeignKey("skills.draft", erase_answers, null=True, related_name="offers"),
        ),
        migrations.RenameModel("Offer", "OfferedSkill"),
        migrations.AddField(
            "trial",
            "kind",
            models.CharField(
                max_length=16,
                default="evidence",
                choices=[
                    ("proposal", "Proposal"),
                    ("branch", "Branch"),
                    ("skill", "A live skill against none"),
                    ("selection", "Selection"),
                    ("evidence", "Evidence"),
                ],
            ),
            preserve_default=False,
        ),
        migrations.AlterField(
            "trial",
            "proposal",
            models.ForeignKey(
                "approvals.proposal", models.PROTECT, null=True, related_name="trials"
            ),
        ),
        migrations.AddField(
            "trial",
            "name",
            models.CharField(max_length=64, blank=True, help_text="The skill's, if it tries one."),
        ),
        migrations.AddField(
            "trial",
            "has_baseline",
            models.BooleanField(default=True, help_text="If not, it has only one side."),
        ),
        migrations.AddField(
            "trial",
            "apart_count",
            models.PositiveIntegerField(default=0, help_text="Further cases, shown apart."),
        ),
        migrations.AddField(
            "trial",
            "token",
            models.ForeignKey(
                "accounts.token",
                models.PROTECT,
                null=True,
                related_name="trials",
                help_text="That started it.",
            ),
        ),
        migrations.AddField(
            "trial",
            "self_run",
            models.BooleanField(default=False, help_text="Its starter hands in the answers."),
        ),
        migrations.AddField(
            "trial",
            "tests",
            models.PositiveIntegerField(default=0, help_text="In the samples that count."),
        ),
        migrations.AddField("trial", "baseline_met", models.PositiveIntegerField(default=0)),
        migrations.AddField("trial", "candidate_met", models.PositiveIntegerField(default=0)),
        migrations.AddField(
            "trialcase",
            "name",
            models.CharField(max_length=64, blank=True, help_text="The skill whose case it is."),
        ),
        migrations.AddField(
            "trialcase",
            "apart",
            models.BooleanField(default=False, help_text="It is shown, but gives no verdict."),
        ),
        migrations.AddField(
            "answer",
            "first_load",
            models.CharField(
                max_length=64,
                null=True,
                help_text="A skill's name. Empty if none, and null if unknown.",
            ),
        ),
        migrations.AddField(
            "answer",
            "files",
            models.JSONField(default=list, help_text="That its agent wrote: path, text, size."),
        ),
        migrations.RunPython(unclear_if_unread, migrations.RunPython.noop),
        migrations.RunPython(describe_trials, migrations.RunPython.noop),
        migrations.AddField(
            model_name="answer",
            name="seen",
            field=models.JSONField(
                default=dict,
                help_text="By skill: true if it was loaded, and null if only downloaded.",
            ),
        ),
        migrations.AddField(
            model_name="answer",
            name="excused",
            field=models.PositiveIntegerField(
                default=0, help_text="Attempts that were no failure."
            ),
        ),
        migrations.AddField(
            model_name="trial",
            name="best_of",
            field=models.PositiveIntegerField(
                default=1, help_text="Searches that met these cases."
            ),
        ),
        migrations.AddField(
            model_name="trial",
            name="in_search",
            field=models.BooleanField(default=False, help_text="An improvement's, so not listed."),
        ),
        migrations.AddField(
            model_name="trialcase",
            name="practised",
            field=models.BooleanField(
                default=False,
                help_text="A search fitted the text to it, so it can be lost but not won.",
            ),
        ),
    ]
