import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rollout", "0002_triggers")]

    # The tables exist already, under another app's name.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Counting",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("counted_at", models.DateTimeField(null=True)),
                        (
                            "open_day",
                            models.DateField(
                                help_text="Days before this one are final.", null=True
                            ),
                        ),
                        (
                            "last_final_load",
                            models.BigIntegerField(
                                default=0, help_text="No open day has a lower id."
                            ),
                        ),
                        (
                            "last_final_run",
                            models.BigIntegerField(
                                default=0, help_text="No open day has a lower id."
                            ),
                        ),
                    ],
                    options={
                        "db_table": "rollout_counting",
                    },
                ),
                migrations.CreateModel(
                    name="RevisionTotal",
                    fields=[
                        ("offered", models.PositiveIntegerField(default=0)),
                        ("loaded", models.PositiveIntegerField(default=0)),
                        (
                            "ended",
                            models.PositiveIntegerField(
                                default=0, help_text="A run ended after the load."
                            ),
                        ),
                        (
                            "completed",
                            models.PositiveIntegerField(
                                default=0, help_text="The first such run completed."
                            ),
                        ),
                        (
                            "revision",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.PROTECT,
                                primary_key=True,
                                related_name="+",
                                serialize=False,
                                to="skills.revision",
                            ),
                        ),
                        (
                            "tenant",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.PROTECT,
                                related_name="+",
                                to="accounts.tenant",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "rollout_revisiontotal",
                    },
                ),
                migrations.CreateModel(
                    name="DayCount",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        (
                            "measure",
                            models.CharField(
                                choices=[
                                    ("sessions", "Sessions, by agent"),
                                    (
                                        "dropping",
                                        "Sessions whose catalog dropped entries, by agent",
                                    ),
                                    ("dropped", "Sessions whose catalog dropped it, by skill"),
                                    ("refusals", "Refused calls of skill.manage, by code"),
                                    ("reviews", "Reviews that ended, by status"),
                                    ("review_tokens", "Tokens of those reviews, input and output"),
                                ],
                                max_length=16,
                            ),
                        ),
                        ("day", models.DateField(db_index=True)),
                        ("subject", models.CharField(max_length=254)),
                        ("count", models.PositiveBigIntegerField()),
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
                    options={
                        "db_table": "rollout_daycount",
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("tenant", "measure", "day", "subject"), name="one_day_count"
                            )
                        ],
                    },
                ),
                migrations.CreateModel(
                    name="RevisionDay",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("offered", models.PositiveIntegerField(default=0)),
                        ("loaded", models.PositiveIntegerField(default=0)),
                        (
                            "ended",
                            models.PositiveIntegerField(
                                default=0, help_text="A run ended after the load."
                            ),
                        ),
                        (
                            "completed",
                            models.PositiveIntegerField(
                                default=0, help_text="The first such run completed."
                            ),
                        ),
                        ("day", models.DateField()),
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
                            "tenant",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.PROTECT,
                                related_name="+",
                                to="accounts.tenant",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "rollout_revisionday",
                        "indexes": [
                            models.Index(fields=["day", "tenant"], name="revision_day_by_day")
                        ],
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("revision", "day"), name="one_revision_day"
                            )
                        ],
                    },
                ),
            ]
        )
    ]
