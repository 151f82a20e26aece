import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

SET_ASIDE = """
CREATE TABLE reviews_moving AS
SELECT review.run_id AS run_id, kept.entries AS entries, kept.created_at AS created_at
FROM reviews_transcript kept JOIN reviews_review review ON review.id = kept.review_id
"""
PUT_BACK = """
INSERT INTO reviews_transcript (run_id, entries, created_at) SELECT * FROM reviews_moving;
DROP TABLE reviews_moving;
"""


class Migration(migrations.Migration):
    dependencies = [("approvals", "0001_initial"), ("reviews", "0001_initial")]

    operations = [
        migrations.RunSQL(SET_ASIDE),
        migrations.DeleteModel("Transcript"),
        migrations.CreateModel(
            name="Transcript",
            fields=[
                (
                    "run",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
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
                (
                    "created_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
            ],
        ),
        migrations.RunSQL(PUT_BACK),
        migrations.AlterField(
            model_name="review",
            name="run",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="reviews",
                to="agent_sessions.run",
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="answers",
            field=models.OneToOneField(
                help_text="The proposal whose next try it writes. "
                "That one's run may be unreported.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="next_review",
                to="approvals.proposal",
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("run__isnull", False), ("answers__isnull", False), _connector="OR"
                ),
                name="review_has_a_subject",
            ),
        ),
        migrations.AlterField(
            model_name="review",
            name="status",
            field=models.CharField(
                choices=[
                    ("queued", "Queued"),
                    ("running", "Running"),
                    ("proposed", "Proposed"),
                    ("no_change", "No change"),
                    ("stopped", "Stopped early"),
                    ("skipped", "Skipped"),
                    ("failed", "Failed"),
                ],
                default="queued",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="cause",
            field=models.CharField(
                choices=[
                    ("reported", "The run was reported"),
                    ("poor_score", "The run scored poorly"),
                    ("changes_requested", "A person asked for changes"),
                ],
                default="reported",
                max_length=32,
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(
                condition=models.Q(("cause", "changes_requested"), _negated=True),
                fields=("run", "cause"),
                name="one_review_a_cause",
            ),
        ),
    ]
