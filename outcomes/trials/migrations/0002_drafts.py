from django.db import migrations, models

from outcomes.trials.models import erase_answers


class Migration(migrations.Migration):
    dependencies = [("trials", "0001_initial"), ("approvals", "0004_drafts")]

    operations = [
        migrations.AlterField(
            "offer",
            "draft",
            models.ForeignKey("skills.draft", erase_answers, null=True, related_name="offers"),
        ),
        migrations.RenameModel("Offer", "OfferedSkill"),
    ]
