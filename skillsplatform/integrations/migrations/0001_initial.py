import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import core.database


class Migration(migrations.Migration):
    dependencies = [("approvals", "0001_initial")]

    # The tables exist already, under another app's name.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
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
                                choices=[
                                    ("slack", "Slack"),
                                    ("teams", "Teams"),
                                    ("email", "E-mail"),
                                ],
                                max_length=16,
                            ),
                        ),
                        (
                            "sealed_address",
                            models.TextField(
                                help_text="Encrypted with the deployment's secret key."
                            ),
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
                            models.PositiveIntegerField(
                                default=0, help_text="Since the last notice."
                            ),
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
                        "db_table": "approvals_channel",
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("tenant", "name"), name="one_channel_name"
                            )
                        ],
                    },
                ),
            ]
        )
    ]
