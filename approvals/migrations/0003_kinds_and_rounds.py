import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_triggers"),
        ("agent_sessions", "0002_triggers"),
        ("agents", "0002_triggers"),
        ("approvals", "0002_move_channels"),
        ("skills", "0002_triggers"),
    ]

    operations = [
        migrations.CreateModel(
            name="Repeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("summary", models.TextField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="SuggestionOptIn",
            fields=[
                (
                    "skill",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="suggestion_opt_in",
                        serialize=False,
                        to="skills.skill",
                    ),
                ),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="proposal",
            name="one_invocation",
        ),
        migrations.AddField(
            model_name="draft",
            name="comments",
            field=models.JSONField(default=list, help_text="On lines, with a request for changes."),
        ),
        migrations.AddField(
            model_name="draft",
            name="replacements",
            field=models.JSONField(default=list, help_text="If it was proposed as such."),
        ),
        migrations.AddField(
            model_name="proposal",
            name="author",
            field=models.CharField(
                blank=True, help_text="Who wrote this round. Empty if a model did.", max_length=254
            ),
        ),
        migrations.AddField(
            model_name="proposal",
            name="changes_requested",
            field=models.BooleanField(default=False, help_text="Denied, but try again."),
        ),
        migrations.AddField(
            model_name="proposal",
            name="follows",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="followers",
                to="approvals.proposal",
            ),
        ),
        migrations.AddField(
            model_name="proposal",
            name="forced",
            field=models.BooleanField(default=False, help_text="It may restore withdrawn content."),
        ),
        migrations.AddField(
            model_name="proposal",
            name="kind",
            field=models.CharField(
                choices=[
                    ("SKILL_AUTHORING", "Agent's proposal"),
                    ("SKILL_CHANGE", "Person's change"),
                    ("SKILL_SUGGESTION", "Suggestion"),
                ],
                default="SKILL_AUTHORING",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="proposal",
            name="source",
            field=models.CharField(
                choices=[("builtin", "Builtin"), ("operator", "Operator"), ("agent", "Agent")],
                default="agent",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="draft",
            name="after",
            field=models.JSONField(help_text="Path to file."),
        ),
        migrations.AlterField(
            model_name="draft",
            name="before",
            field=models.JSONField(help_text="Path to file."),
        ),
        migrations.AlterField(
            model_name="proposal",
            name="agent",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="proposals",
                to="agents.agent",
            ),
        ),
        migrations.AlterField(
            model_name="proposal",
            name="invocation_id",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AlterField(
            model_name="proposal",
            name="origin",
            field=models.CharField(
                choices=[
                    ("foreground", "Foreground"),
                    ("review", "Review"),
                    ("edit", "Edit"),
                    ("import", "Import"),
                    ("copy", "Copy"),
                    ("amendment", "Amendment"),
                    ("adoption", "Adoption"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="proposal",
            name="principal",
            field=models.CharField(help_text="Whom its revision will name.", max_length=254),
        ),
        migrations.AlterField(
            model_name="proposal",
            name="session",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="proposals",
                to="agent_sessions.session",
            ),
        ),
        migrations.AlterField(
            model_name="proposal",
            name="token",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="proposals",
                to="accounts.token",
            ),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.UniqueConstraint(
                condition=models.Q(("author", "")),
                fields=("session", "invocation_id"),
                name="one_invocation",
            ),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("kind", "SKILL_CHANGE"), models.Q(("author", ""), _negated=True)),
                    models.Q(
                        ("kind", "SKILL_AUTHORING"), ("session__isnull", False), ("source", "agent")
                    ),
                    models.Q(
                        ("kind", "SKILL_SUGGESTION"), ("revision", None), ("session__isnull", False)
                    ),
                    _connector="OR",
                ),
                name="proposal_fits_its_kind",
            ),
        ),
        migrations.AddField(
            model_name="repeat",
            name="proposal",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="repeats",
                to="approvals.proposal",
            ),
        ),
        migrations.AddField(
            model_name="repeat",
            name="session",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="repeats",
                to="agent_sessions.session",
            ),
        ),
        migrations.AddConstraint(
            model_name="repeat",
            constraint=models.UniqueConstraint(fields=("proposal", "session"), name="one_repeat"),
        ),
    ]
