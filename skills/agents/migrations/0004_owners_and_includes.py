from django.db import migrations, models

from core.triggers import Freeze


class Migration(migrations.Migration):
    dependencies = [("agents", "0003_canaries"), ("accounts", "0005_teams_and_other_skills")]

    operations = [
        migrations.AddField(
            "agent",
            "owner",
            models.ForeignKey("accounts.team", models.PROTECT, null=True, related_name="agents"),
        ),
        migrations.AlterField(
            "canary",
            "skill",
            models.ForeignKey(
                "skills.skill", models.PROTECT, related_name="canaries", db_constraint=False
            ),
        ),
        migrations.AddField(
            "agentversion",
            "include",
            models.JSONField(default=list, help_text="The names of included agents, in order."),
        ),
        migrations.AddField(
            "agentversion",
            "follows",
            models.CharField(
                max_length=64,
                blank=True,
                help_text="The included agent whose save wrote this, if any.",
            ),
        ),
        migrations.AddField(
            "enabledskill",
            "listed_by",
            models.CharField(
                max_length=64,
                blank=True,
                help_text="The agent from which it is inherited, if any.",
            ),
        ),
        migrations.AlterField(
            "enabledskill",
            "version",
            models.ForeignKey(
                "agents.agentversion",
                models.PROTECT,
                related_name="enabled",
                db_index=False,
                db_constraint=False,
            ),
        ),
        migrations.AlterField(
            "enabledskill",
            "skill",
            models.ForeignKey(
                "skills.skill", models.PROTECT, related_name="enablings", db_constraint=False
            ),
        ),
        Freeze("AgentVersion"),
        Freeze("Canary", mutable=["status", "halted_at", "ended_at", "ended_by"]),
        Freeze("EnabledSkill"),
    ]
