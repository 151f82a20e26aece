from django.db import migrations, models
from django.utils import timezone

from core.database import new_id


class Migration(migrations.Migration):
    dependencies = [("skills", "0002_triggers")]

    operations = [
        migrations.CreateModel(
            "Draft",
            [
                ("id", models.UUIDField(primary_key=True, default=new_id, serialize=False)),
                (
                    "tenant",
                    models.ForeignKey(
                        "accounts.tenant", models.PROTECT, related_name="+", db_index=False
                    ),
                ),
                ("name", models.CharField(max_length=64)),
                (
                    "source",
                    models.CharField(
                        max_length=16,
                        choices=[
                            ("builtin", "Builtin"),
                            ("operator", "Operator"),
                            ("agent", "Agent"),
                        ],
                    ),
                ),
                (
                    "number",
                    models.PositiveIntegerField(
                        help_text="That of the revision which it would become."
                    ),
                ),
                (
                    "content_sha256",
                    models.CharField(max_length=64, help_text="Of the whole package."),
                ),
                (
                    "base",
                    models.ForeignKey(
                        "skills.revision",
                        models.PROTECT,
                        null=True,
                        related_name="+",
                        db_index=False,
                    ),
                ),
                (
                    "inherited",
                    models.JSONField(
                        default=list, help_text="The paths that it takes from its base."
                    ),
                ),
                ("warnings", models.JSONField(default=list)),
                ("created_at", models.DateTimeField(default=timezone.now)),
                (
                    "counted",
                    models.JSONField(
                        null=True, help_text="Its revision's fields, once worked out."
                    ),
                ),
                ("archive", models.BinaryField(help_text="Its files, but for the inherited ones.")),
            ],
        ),
    ]
