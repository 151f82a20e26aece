import django.utils.timezone
from django.db import migrations, models

import core.database


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_trial_agents")]

    operations = [
        migrations.CreateModel(
            "Team",
            [
                (
                    "id",
                    models.UUIDField(
                        primary_key=True, default=core.database.new_id, serialize=False
                    ),
                ),
                (
                    "tenant",
                    models.ForeignKey(
                        "accounts.tenant", models.PROTECT, related_name="teams", db_index=False
                    ),
                ),
                ("name", models.CharField(max_length=64)),
                (
                    "group",
                    models.CharField(
                        max_length=254,
                        blank=True,
                        help_text="The single sign-on group that it follows, if any.",
                    ),
                ),
                ("members", models.ManyToManyField("accounts.membership", related_name="teams")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=["tenant", "name"], name="one_team_name")
                ]
            },
        ),
        migrations.AddField(
            "service",
            "team",
            models.ForeignKey(
                "accounts.team",
                models.PROTECT,
                null=True,
                related_name="services",
                help_text="Set once, when made.",
            ),
        ),
    ]
