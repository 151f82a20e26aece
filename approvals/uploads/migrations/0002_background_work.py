import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("uploads", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="upload",
            name="due_at",
            field=models.DateTimeField(
                default=django.utils.timezone.now,
                help_text="When a worker may take it: while it runs, the lease's end.",
            ),
        ),
        migrations.AddField(
            model_name="upload",
            name="attempts",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="upload",
            name="woken_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="upload",
            name="finished_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="upload",
            name="fault",
            field=models.TextField(blank=True, default="", help_text="What stopped the last work."),
        ),
        migrations.AddField(
            model_name="upload",
            name="total",
            field=models.PositiveIntegerField(
                default=0, help_text="The skills that the work covers."
            ),
        ),
        migrations.AddField(
            model_name="upload",
            name="work",
            field=models.CharField(
                blank=True,
                choices=[("reading", "Reading"), ("writing", "Importing")],
                default="",
                max_length=16,
            ),
        ),
        migrations.CreateModel(
            name="UploadPart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("content", models.BinaryField()),
                (
                    "upload",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="parts",
                        to="uploads.upload",
                    ),
                ),
            ],
        ),
    ]
