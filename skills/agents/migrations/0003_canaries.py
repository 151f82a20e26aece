import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import core.database
from core.triggers import Freeze


class Migration(migrations.Migration):
    dependencies = [
        ("agents", "0002_triggers"),
        ("skills", "0002_triggers"),
    ]

    operations = [
        migrations.CreateModel(
            name="Canary",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=core.database.new_id, primary_key=True, serialize=False
                    ),
                ),
                ("percent", models.PositiveSmallIntegerField()),
                (
                    "measure",
                    models.CharField(
                        choices=[
                            ("success", "Success"),
                            ("completion", "Completion"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "floated",
                    models.BooleanField(help_text="The agent is pinned only for a canary's sake."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("created_by", models.CharField(max_length=254)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("running", "Running"),
                            ("halted", "Halted"),
                            ("promoted", "Promoted"),
                            ("stopped", "Stopped"),
                            ("overtaken", "Overtaken"),
                        ],
                        default="running",
                        max_length=16,
                    ),
                ),
                (
                    "halted_at",
                    models.DateTimeField(help_text="When it was found clearly worse.", null=True),
                ),
                ("ended_at", models.DateTimeField(null=True)),
                ("ended_by", models.CharField(blank=True, max_length=254)),
                (
                    "agent",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="canaries",
                        to="agents.agent",
                    ),
                ),
                (
                    "baseline",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="skills.revision",
                    ),
                ),
                (
                    "candidate",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="skills.revision",
                    ),
                ),
                (
                    "skill",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="canaries",
                        to="skills.skill",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "canaries",
            },
        ),
        migrations.AddField(
            model_name="agentversion",
            name="canary",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="versions",
                to="agents.canary",
            ),
        ),
        migrations.AddConstraint(
            model_name="canary",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)), fields=("agent",), name="one_open_canary"
            ),
        ),
        Freeze("AgentVersion"),
        Freeze("Canary", mutable=["status", "halted_at", "ended_at", "ended_by"]),
    ]
