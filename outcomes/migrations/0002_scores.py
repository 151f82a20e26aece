import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_switches"),
        ("agent_sessions", "0003_kinds"),
        ("outcomes", "0001_initial"),
        ("skills", "0002_triggers"),
    ]

    operations = [
        migrations.AddField(
            model_name="revisionday",
            name="correction",
            field=models.FloatField(
                default=0, help_text="What those scores add to `completed`, or take from it."
            ),
        ),
        migrations.AddField(
            model_name="revisionday",
            name="scored",
            field=models.PositiveIntegerField(
                default=0, help_text="Any such run has a success score."
            ),
        ),
        migrations.AddField(
            model_name="revisiontotal",
            name="correction",
            field=models.FloatField(
                default=0, help_text="What those scores add to `completed`, or take from it."
            ),
        ),
        migrations.AddField(
            model_name="revisiontotal",
            name="scored",
            field=models.PositiveIntegerField(
                default=0, help_text="Any such run has a success score."
            ),
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=64)),
                ("value", models.FloatField()),
                ("comment", models.TextField(blank=True)),
                ("scored_at", models.DateTimeField()),
                ("scored_by", models.CharField(max_length=254)),
                (
                    "run",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scores",
                        to="agent_sessions.run",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ScoredUse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "value",
                    models.FloatField(help_text="The score's, here for the index of the worst."),
                ),
                (
                    "mean",
                    models.FloatField(help_text="In that first row, of all its session's values."),
                ),
                (
                    "completed",
                    models.BooleanField(help_text="The first run to end after the load did."),
                ),
                ("day", models.DateField(help_text="That run's.")),
                (
                    "counted",
                    models.FloatField(help_text="The mean that the daily counts hold.", null=True),
                ),
                ("due", models.BooleanField(help_text="They have yet to take this mean in.")),
                (
                    "revision",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="skills.revision",
                    ),
                ),
                (
                    "score",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="uses",
                        to="outcomes.score",
                    ),
                ),
                (
                    "skill",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="skills.skill",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ScoreName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=64)),
                ("used_on", models.DateField()),
                (
                    "tenant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="accounts.tenant",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.UniqueConstraint(fields=("run", "name"), name="one_score_a_name"),
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.CheckConstraint(
                condition=models.Q(("value__range", (0, 1))), name="score_from_0_to_1"
            ),
        ),
        migrations.AddIndex(
            model_name="scoreduse",
            index=models.Index(fields=["skill", "value", "-id"], name="worst_scored"),
        ),
        migrations.AddIndex(
            model_name="scoreduse",
            index=models.Index(fields=["day"], name="scored_use_by_day"),
        ),
        migrations.AddIndex(
            model_name="scoreduse",
            index=models.Index(
                condition=models.Q(("due", True)), fields=["id"], name="scored_use_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="scorename",
            constraint=models.UniqueConstraint(fields=("tenant", "name"), name="one_score_name"),
        ),
    ]
