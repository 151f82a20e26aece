from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("repositories", "0003_usual_addresses"),
        ("accounts", "0005_teams_and_other_skills"),
        ("skills", "0003_draft"),
    ]

    operations = [
        migrations.AddField(
            "repository",
            "owner",
            models.ForeignKey(
                "accounts.team", models.PROTECT, null=True, related_name="repositories"
            ),
        ),
        migrations.AddField("repository", "third_party", models.BooleanField(default=False)),
        migrations.AddField("repository", "selection", models.JSONField(default=dict)),
        migrations.AddField("repository", "not_taken", models.JSONField(default=list)),
        migrations.AddField("placement", "sha256", models.CharField(blank=True, max_length=64)),
        migrations.AddField(
            "placement", "renamed_from", models.CharField(blank=True, max_length=64)
        ),
        migrations.AddField(
            "placement",
            "upstream",
            models.ForeignKey("skills.draft", models.PROTECT, null=True, related_name="+"),
        ),
        migrations.AddField("placement", "conflicts", models.JSONField(default=list)),
        migrations.AddField("placement", "new_facts", models.JSONField(default=list)),
    ]
