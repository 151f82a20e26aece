import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("uploads", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="upload",
            name="due_at",
            field=models.DateTimeField(help_text="When a worker may take the work up.", null=True),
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
