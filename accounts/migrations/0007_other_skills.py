from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_teams")]

    operations = [
        migrations.AddField(
            "workstation",
            "other_skills_digest",
            models.CharField(
                max_length=64, default="", help_text="Of its report. Empty if it makes none."
            ),
        ),
        migrations.CreateModel(
            "OtherSkill",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "workstation",
                    models.ForeignKey(
                        "accounts.workstation", models.CASCADE, related_name="other_skills"
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                (
                    "content_sha256",
                    models.CharField(max_length=64, help_text="Empty if it could not be hashed."),
                ),
            ],
        ),
    ]
