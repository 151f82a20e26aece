import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import core.database


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0004_switches"),
        ("agent_sessions", "0003_kinds"),
    ]

    operations = [
        migrations.CreateModel(
            name="AddedCase",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=core.database.new_id, primary_key=True, serialize=False
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="A skill's, which need not exist yet.", max_length=64
                    ),
                ),
                ("label", models.CharField(help_text="The case's own id.", max_length=100)),
                ("content", models.JSONField(help_text="As in evals.json, with its files inside.")),
                ("size", models.PositiveIntegerField()),
                ("author", models.CharField(help_text="Who last changed it.", max_length=254)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "run",
                    models.ForeignKey(
                        help_text="It is erased with this.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cases",
                        to="agent_sessions.run",
                    ),
                ),
                (
                    "tenant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="cases",
                        to="accounts.tenant",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("tenant", "name", "label"), name="one_case_label"
                    )
                ],
            },
        ),
    ]
