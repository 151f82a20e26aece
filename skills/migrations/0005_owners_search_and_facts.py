from datetime import timedelta
from typing import Any

from django.db import migrations, models
from django.utils import timezone

from core.triggers import Freeze

# Neither needs an extension, so any user who may create a table can migrate.
_INDEX = {
    "sqlite": [
        "CREATE VIRTUAL TABLE skills_runs USING fts5(runs, content='', detail=none, tokenize=ascii)"
    ],
    "postgresql": [
        "CREATE TABLE skills_runs (id bigint PRIMARY KEY, runs integer[] NOT NULL)",
        "CREATE INDEX texts_by_run ON skills_runs USING gin (runs) "
        "WITH (gin_pending_list_limit = 1024)",
        # The arrays are stored apart, so the planner would take reading them all for cheap.
        "CREATE FUNCTION skills_texts_with(integer[]) RETURNS SETOF bigint LANGUAGE sql STABLE "
        "SET enable_seqscan = off AS 'SELECT id FROM skills_runs WHERE runs @> $1'",
    ],
}


def add_index(apps: Any, editor: Any) -> None:
    for statement in _INDEX[editor.connection.vendor]:
        editor.execute(statement)


def drop_index(apps: Any, editor: Any) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute("DROP FUNCTION skills_texts_with")
    editor.execute("DROP TABLE skills_runs")


def queue_stored_revisions(apps: Any, editor: Any) -> None:
    """A worker reads their archives later, the live ones first."""
    examination, now = apps.get_model("skills", "Examination"), timezone.now()
    rows = apps.get_model("skills", "Revision").objects.values_list("id", "skill__live")
    examination.objects.bulk_create(
        (
            examination(revision_id=key, due_at=now - timedelta(seconds=key == live))
            for key, live in rows
        ),
        batch_size=500,
    )


def auto_id() -> Any:
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    dependencies = [
        ("skills", "0004_widen_quarantines"),
        ("accounts", "0005_teams_and_other_skills"),
    ]

    operations = [
        migrations.AddField(
            "skill",
            "owner",
            models.ForeignKey("accounts.team", models.PROTECT, null=True, related_name="skills"),
        ),
        Freeze(
            "Skill", mutable=["head", "live_id", "live_description", "owner_id"], deletable=True
        ),
        migrations.CreateModel(
            "Examination",
            [
                (
                    "due_at",
                    models.DateTimeField(
                        default=timezone.now,
                        help_text="When a worker may take it: while it runs, the lease's end.",
                    ),
                ),
                ("woken_at", models.DateTimeField(null=True)),
                (
                    "revision",
                    models.OneToOneField(
                        "skills.revision", models.PROTECT, primary_key=True, serialize=False
                    ),
                ),
                ("has_texts", models.BooleanField(default=False)),
                ("has_facts", models.BooleanField(default=False)),
                ("sketch", models.BinaryField(null=True)),
            ],
            {
                "indexes": [
                    models.Index(
                        fields=["due_at"], condition=models.Q(sketch=None), name="examination_due"
                    )
                ]
            },
        ),
        migrations.CreateModel(
            "StoredFact",
            [
                ("id", auto_id()),
                (
                    "revision",
                    models.ForeignKey(
                        "skills.revision", models.PROTECT, related_name="facts", db_index=False
                    ),
                ),
                ("kind", models.CharField(max_length=16)),
                ("subject", models.TextField()),
                ("path", models.TextField()),
                ("line", models.PositiveIntegerField(null=True)),
            ],
            {"indexes": [models.Index(fields=["revision", "kind"], name="fact_by_revision")]},
        ),
        migrations.CreateModel(
            "Text",
            [
                ("id", auto_id()),
                ("skill", models.ForeignKey("skills.skill", models.PROTECT, related_name="+")),
                ("sha256", models.CharField(max_length=64)),
                ("indexed", models.BooleanField(default=False)),
                ("folded", models.TextField()),
                ("content", models.TextField()),
            ],
            {
                "indexes": [
                    models.Index(
                        fields=["id"], condition=models.Q(indexed=False), name="text_unindexed"
                    )
                ]
            },
        ),
        migrations.CreateModel(
            "TextFile",
            [
                ("id", auto_id()),
                (
                    "revision",
                    models.ForeignKey(
                        "skills.revision", models.PROTECT, related_name="+", db_index=False
                    ),
                ),
                ("path", models.TextField()),
                (
                    "text",
                    models.ForeignKey(
                        "skills.text", models.PROTECT, related_name="files", db_index=False
                    ),
                ),
            ],
            {"indexes": [models.Index(fields=["revision", "text"], name="text_by_revision")]},
        ),
        migrations.RunPython(add_index, drop_index),
        migrations.RunPython(queue_stored_revisions, migrations.RunPython.noop),
    ]
