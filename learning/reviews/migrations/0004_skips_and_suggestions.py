from django.apps.registry import Apps
from django.db import migrations, models

AUTHORING_VERSION = 2


def ask_again_for_suggestions(apps: Apps, schema_editor: object) -> None:
    """Turn Suggestions off wherever it would now send transcripts that the gate held back."""
    for tenant in apps.get_model("accounts", "Tenant").objects.exclude(kind="evaluation"):
        if "suggestions" not in tenant.switches:
            continue
        activations = apps.get_model("rollout", "Activation").objects.filter(
            tenant=tenant, ended_at=None
        )
        reviewed = {
            (each.model_policy, each.policy_profile): each.authoring_version == AUTHORING_VERSION
            for each in activations
        }
        agents = apps.get_model("agents", "Agent").objects.filter(tenant=tenant)
        labels = list(agents.values_list("current__model_policy", "current__policy_profile"))
        shadow = "shadow" in tenant.switches
        if not all(reviewed.get(each, shadow) for each in labels or [None]):
            tenant.switches = [each for each in tenant.switches if each != "suggestions"]
            tenant.save(update_fields=["switches"])


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_switches"),
        ("agents", "0003_canaries"),
        ("reviews", "0003_move_transcripts"),
        ("rollout", "0003_move_counts"),
    ]

    operations = [
        migrations.CreateModel(
            name="DailySkips",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("reason", models.CharField(max_length=16)),
                ("runs", models.PositiveBigIntegerField(default=0)),
                (
                    "tenant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=models.PROTECT,
                        related_name="+",
                        to="accounts.tenant",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("tenant", "day", "reason"), name="one_skip_count"
                    )
                ]
            },
        ),
        migrations.RunPython(ask_again_for_suggestions, migrations.RunPython.noop),
    ]
