import django.utils.timezone
from django.db import migrations, models

import core.database


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_switches")]

    operations = [
        migrations.AddField(
            "token",
            "trial_agents",
            models.JSONField(default=list, help_text="If any, all that `trial.start` reaches."),
        ),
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
        migrations.AddField(
            "workstation",
            "other_skills_digest",
            models.CharField(
                max_length=64, default="", help_text="Of its report. Empty if it makes none."
            ),
        ),
        migrations.CreateModel(
            "OtherSkill",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "workstation",
                    models.ForeignKey(
                        "accounts.workstation", models.CASCADE, related_name="other_skills"
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                (
                    "content_sha256",
                    models.CharField(max_length=64, help_text="Empty if it could not be hashed."),
                ),
            ],
        ),
    ]
