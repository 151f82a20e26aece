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


class Migration(migrations.Migration):
    dependencies = [("trials", "0001_initial"), ("approvals", "0004_drafts")]

    operations = [
        migrations.AlterField(
            "offer",
            "draft",
            models.ForeignKey("skills.draft", erase_answers, null=True, related_name="offers"),
        ),
        migrations.RenameModel("Offer", "OfferedSkill"),
        migrations.RunPython(unclear_if_unread, migrations.RunPython.noop),
    ]
