import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0004_switches"),
        ("rollout", "0003_move_counts"),
        ("trials", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Declaration",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("model_policy", models.CharField(max_length=100)),
                ("policy_profile", models.CharField(max_length=100)),
                ("model", models.TextField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("created_by", models.CharField(max_length=254)),
                (
                    "tenant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="declarations",
                        to="accounts.tenant",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("tenant", "model_policy", "policy_profile"), name="one_declaration"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="EvidenceTrial",
            fields=[
                (
                    "trial",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="for_gate",
                        serialize=False,
                        to="trials.trial",
                    ),
                ),
                (
                    "authoring_version",
                    models.PositiveIntegerField(help_text="The product's, at the start."),
                ),
                (
                    "left_out",
                    models.PositiveIntegerField(
                        help_text="Cases kept from the proposals' own runs."
                    ),
                ),
                (
                    "policy_tests",
                    models.PositiveIntegerField(default=0, help_text="In the pairs recorded."),
                ),
                (
                    "settled",
                    models.BooleanField(default=False, help_text="Recorded, or it never will be."),
                ),
                (
                    "evidence",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tried",
                        to="rollout.evidence",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("settled", False)),
                        fields=["trial"],
                        name="evidence_awaited",
                    )
                ],
            },
        ),
    ]
