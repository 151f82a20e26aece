from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    """The model moves here from reviews, and its table stays as it is."""

    dependencies = [("agent_sessions", "0003_kinds"), ("reviews", "0003_move_transcripts")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Transcript",
                    fields=[
                        (
                            "run",
                            models.OneToOneField(
                                on_delete=models.CASCADE,
                                primary_key=True,
                                serialize=False,
                                to="agent_sessions.run",
                            ),
                        ),
                        (
                            "entries",
                            models.JSONField(
                                help_text="Masked and cut; each has a role, a tool and a text."
                            ),
                        ),
                        ("created_at", models.DateTimeField(db_index=True, default=timezone.now)),
                    ],
                    options={"db_table": "reviews_transcript"},
                )
            ]
        )
    ]
