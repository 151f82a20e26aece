import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0004_switches"),
        ("approvals", "0003_kinds_and_rounds"),
        ("skills", "0002_triggers"),
    ]

    operations = [
        migrations.CreateModel(
            name="Repository",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "address",
                    models.CharField(help_text="The same over SSH and HTTPS.", max_length=254),
                ),
                (
                    "web",
                    models.TextField(
                        blank=True, help_text="Its home page. Empty if it has no remote."
                    ),
                ),
                ("commit", models.CharField(blank=True, max_length=64)),
                ("committed_at", models.DateTimeField(null=True)),
                ("ancestors", models.JSONField(default=list, help_text="The commit's nearest.")),
                (
                    "tenant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="repositories",
                        to="accounts.tenant",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "repositories",
            },
        ),
        migrations.CreateModel(
            name="Placement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=64)),
                ("path", models.TextField(blank=True, help_text="From the top of the repository.")),
                ("commit", models.CharField(blank=True, max_length=64)),
                (
                    "uncommitted",
                    models.BooleanField(help_text="The folder was not as the commit has it."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "proposal",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="placement",
                        to="approvals.proposal",
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="placements",
                        to="skills.revision",
                    ),
                ),
                (
                    "repository",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="placements",
                        to="repositories.repository",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="repository",
            constraint=models.UniqueConstraint(
                fields=("tenant", "address"), name="one_repository_address"
            ),
        ),
        migrations.AddIndex(
            model_name="placement",
            index=models.Index(fields=["name"], name="placement_by_name"),
        ),
        migrations.AddConstraint(
            model_name="placement",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("proposal__isnull", False), ("revision", None)),
                    models.Q(("proposal", None), ("revision__isnull", False)),
                    _connector="OR",
                ),
                name="placement_of_one_thing",
            ),
        ),
    ]
