import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import core.database


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0005_teams_and_other_skills"),
        ("agent_sessions", "0004_transcript"),
        ("agents", "0003_canaries"),
        ("approvals", "0004_drafts"),
        ("skills", "0004_widen_quarantines"),
        ("trials", "0002_drafts"),
    ]

    operations = [
        migrations.CreateModel(
            name="Improvement",
            fields=[
                (
                    "due_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="When a worker may take it: while it runs, the lease's end.",
                    ),
                ),
                ("woken_at", models.DateTimeField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("finished_at", models.DateTimeField(null=True)),
                ("running", models.BooleanField(default=False)),
                ("attempts_at_pause", models.PositiveIntegerField(default=0)),
                (
                    "fault",
                    models.TextField(
                        blank=True, help_text="What ended the last attempt, if it failed."
                    ),
                ),
                (
                    "id",
                    models.UUIDField(
                        default=core.database.new_id, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(help_text="The skill's.", max_length=64)),
                (
                    "aim",
                    models.CharField(
                        choices=[("body", "What it says"), ("description", "When it is picked")],
                        max_length=16,
                    ),
                ),
                (
                    "runner",
                    models.CharField(
                        choices=[("builtin", "Built-in runner"), ("external", "Your own agent")],
                        max_length=16,
                    ),
                ),
                ("editor", models.TextField(help_text="The editing model.")),
                (
                    "answers",
                    models.PositiveIntegerField(help_text="The most, with the held-out trial's."),
                ),
                ("token_cap", models.PositiveBigIntegerField()),
                ("estimated_tokens", models.PositiveBigIntegerField()),
                ("editor_tokens", models.PositiveBigIntegerField(default=0)),
                (
                    "cases_sha256",
                    models.CharField(help_text="Of all its cases, at the start.", max_length=64),
                ),
                ("created_by", models.CharField(max_length=254)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                            ("failed", "Failed"),
                        ],
                        default="running",
                        max_length=16,
                    ),
                ),
                (
                    "verb",
                    models.CharField(
                        blank=True, help_text="The editor's, for the task.", max_length=16
                    ),
                ),
                (
                    "stopped",
                    models.TextField(blank=True, help_text="Why the editing ended, once it has."),
                ),
                ("reason", models.TextField(blank=True, help_text="How it ended.")),
                (
                    "base",
                    models.ForeignKey(
                        help_text="Its start.",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="skills.revision",
                    ),
                ),
                (
                    "proposal",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="improvement",
                        to="approvals.proposal",
                    ),
                ),
                (
                    "tenant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="improvements",
                        to="accounts.tenant",
                    ),
                ),
                (
                    "trial",
                    models.OneToOneField(
                        help_text="The held-out one.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="improvement",
                        to="trials.trial",
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="agents.agentversion",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="DealtCase",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(help_text="The skill whose case it is.", max_length=64)),
                (
                    "part",
                    models.CharField(
                        choices=[
                            ("training", "Training"),
                            ("validation", "Validation"),
                            ("held_out", "Held out"),
                        ],
                        max_length=16,
                    ),
                ),
                ("prompt_sha256", models.CharField(max_length=64)),
                ("content", models.JSONField()),
                (
                    "run",
                    models.ForeignKey(
                        help_text="It is erased with this.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="agent_sessions.run",
                    ),
                ),
                (
                    "improvement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cases",
                        to="improvements.improvement",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Batch",
            fields=[
                (
                    "trial",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="batch",
                        serialize=False,
                        to="trials.trial",
                    ),
                ),
                ("number", models.PositiveIntegerField(help_text="The candidate's.")),
                (
                    "cases",
                    models.JSONField(
                        help_text="The keys of its dealt cases, in the trial's order."
                    ),
                ),
                (
                    "improvement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="batches",
                        to="improvements.improvement",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Candidate",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "method",
                    models.CharField(
                        choices=[
                            ("start", "The starting text"),
                            ("reword", "A line reworded"),
                            ("edit", "The model's edit"),
                            ("examples", "Worked examples from training cases"),
                            ("prune", "Pruning"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "text",
                    models.TextField(
                        help_text="The body or the description. Empty if it was thrown away."
                    ),
                ),
                (
                    "score",
                    models.FloatField(help_text="On the validation cases, from 0 to 1.", null=True),
                ),
                (
                    "answers_done",
                    models.PositiveIntegerField(default=0, help_text="The search's, when scored."),
                ),
                ("kept", models.BooleanField(help_text="Null while it is being tried.", null=True)),
                ("reason", models.TextField(blank=True, help_text="Why it was kept or dropped.")),
                (
                    "draft",
                    models.ForeignKey(
                        help_text="Null if it never runs.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="skills.draft",
                    ),
                ),
                (
                    "parent",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="improvements.candidate",
                    ),
                ),
                (
                    "improvement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="candidates",
                        to="improvements.improvement",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("improvement", "number"), name="one_candidate_number"
                    )
                ],
            },
        ),
    ]
