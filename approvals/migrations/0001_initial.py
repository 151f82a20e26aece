import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import core.database


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("agent_sessions", "0001_initial"),
        ("agents", "0001_initial"),
        ("skills", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Proposal",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=core.database.new_id, primary_key=True, serialize=False
                    ),
                ),
                (
                    "origin",
                    models.CharField(
                        choices=[("foreground", "Foreground"), ("review", "Review")], max_length=16
                    ),
                ),
                ("principal", models.CharField(max_length=254)),
                (
                    "run_id",
                    models.CharField(blank=True, help_text="Empty once erased.", max_length=200),
                ),
                ("invocation_id", models.CharField(max_length=200)),
                ("arguments_sha256", models.CharField(max_length=64)),
                (
                    "operation",
                    models.CharField(
                        choices=[
                            ("create", "Create"),
                            ("edit", "Edit"),
                            ("patch", "Patch"),
                            ("archive", "Archive"),
                        ],
                        max_length=16,
                    ),
                ),
                ("name", models.CharField(max_length=64)),
                ("summary", models.TextField(blank=True)),
                (
                    "base_head",
                    models.PositiveIntegerField(help_text="The skill's head when proposed."),
                ),
                ("content_sha256", models.CharField(blank=True, max_length=64)),
                (
                    "digest",
                    models.CharField(
                        help_text="Binds a decision to what was shown.", max_length=64
                    ),
                ),
                ("lines_added", models.PositiveIntegerField()),
                ("lines_removed", models.PositiveIntegerField()),
                (
                    "flags",
                    models.JSONField(
                        default=list, help_text="Their kinds. The draft has the details."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("expires_at", models.DateTimeField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("approved", "Approved"),
                            ("denied", "Denied"),
                            ("expired", "Expired"),
                            ("stale", "Stale"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="pending",
                        max_length=16,
                    ),
                ),
                ("closed_at", models.DateTimeField(null=True)),
                ("closed_by", models.CharField(blank=True, max_length=254)),
                (
                    "closed_via",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("console", "Console"),
                            ("api", "API"),
                            ("mcp", "MCP"),
                            ("command", "Command"),
                            ("review", "Review"),
                            ("task", "Task"),
                        ],
                        max_length=16,
                    ),
                ),
                ("reason", models.TextField(blank=True)),
                (
                    "agent",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="proposals",
                        to="agents.agent",
                    ),
                ),
                (
                    "base",
                    models.ForeignKey(
                        help_text="Live when proposed.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="skills.revision",
                    ),
                ),
                (
                    "fallback",
                    models.ForeignKey(
                        help_text="Live after an archive.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="skills.revision",
                    ),
                ),
                (
                    "revision",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="proposal",
                        to="skills.revision",
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="proposals",
                        to="agent_sessions.session",
                    ),
                ),
                (
                    "tenant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="proposals",
                        to="accounts.tenant",
                    ),
                ),
                (
                    "token",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="proposals",
                        to="accounts.token",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "proposal",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="approvals.proposal",
                    ),
                ),
                ("before", models.JSONField(help_text="Path to text.")),
                ("after", models.JSONField(help_text="Path to text.")),
                ("diff", models.TextField(blank=True)),
                ("description", models.TextField(blank=True)),
                ("flags", models.JSONField(default=list)),
                (
                    "tokens",
                    models.JSONField(default=dict, help_text="Of the revision that would be live."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Channel",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=core.database.new_id, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                (
                    "service",
                    models.CharField(
                        choices=[("slack", "Slack"), ("teams", "Teams"), ("email", "E-mail")],
                        max_length=16,
                    ),
                ),
                (
                    "sealed_address",
                    models.TextField(help_text="Encrypted with the deployment's secret key."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("created_by", models.CharField(max_length=254)),
                (
                    "told",
                    models.JSONField(
                        default=dict, help_text="Proposal id to what was last said of it."
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="No notice before this. A worker claims it by moving it.",
                    ),
                ),
                ("sent_at", models.DateTimeField(null=True)),
                (
                    "failures",
                    models.PositiveIntegerField(default=0, help_text="Since the last notice."),
                ),
                ("error", models.TextField(blank=True)),
                (
                    "tenant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="channels",
                        to="accounts.tenant",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("tenant", "name"), name="one_channel_name")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="proposal",
            index=models.Index(fields=["tenant", "-id"], name="proposal_newest"),
        ),
        migrations.AddIndex(
            model_name="proposal",
            index=models.Index(fields=["tenant", "status", "-id"], name="proposal_by_status"),
        ),
        migrations.AddIndex(
            model_name="proposal",
            index=models.Index(fields=["tenant", "name", "-id"], name="proposal_by_name"),
        ),
        migrations.AddIndex(
            model_name="proposal",
            index=models.Index(fields=["agent", "-id"], name="proposal_by_agent"),
        ),
        migrations.AddIndex(
            model_name="proposal",
            index=models.Index(
                condition=models.Q(("status", "pending")),
                fields=["expires_at"],
                name="proposal_by_expiry",
            ),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.UniqueConstraint(
                fields=("session", "invocation_id"), name="one_invocation"
            ),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("closed_at", None), ("status", "pending")),
                    models.Q(
                        models.Q(("status", "pending"), _negated=True), ("closed_at__isnull", False)
                    ),
                    _connector="OR",
                ),
                name="closed_proposal_says_when",
            ),
        ),
    ]
