from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("repositories", "0001_initial"), ("agents", "0003_canaries")]

    operations = [
        migrations.CreateModel(
            "ManagedAgent",
            [
                (
                    "agent",
                    models.OneToOneField(
                        "agents.agent",
                        models.PROTECT,
                        primary_key=True,
                        serialize=False,
                        related_name="+",
                    ),
                ),
                (
                    "repository",
                    models.ForeignKey(
                        "repositories.repository", models.PROTECT, related_name="agents"
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        "agents.agentversion", models.PROTECT, related_name="+", db_index=False
                    ),
                ),
            ],
        ),
    ]
