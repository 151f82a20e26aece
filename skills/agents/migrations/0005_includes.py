from django.db import migrations, models

from core.triggers import Freeze


class Migration(migrations.Migration):
    dependencies = [("agents", "0004_owners")]

    operations = [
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
        Freeze("AgentVersion"),
        Freeze("EnabledSkill"),
    ]
