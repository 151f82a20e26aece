import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agent_sessions", "0003_kinds"),
        ("agents", "0003_canaries"),
    ]

    operations = [
        migrations.AddField(
            model_name="session",
            name="canary",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="agents.canary",
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="canary_key",
            field=models.CharField(
                help_text="A digest. Sessions that share it count as one.", max_length=32, null=True
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="on_candidate",
            field=models.BooleanField(help_text="Its side of that canary.", null=True),
        ),
        migrations.AddIndex(
            model_name="run",
            index=models.Index(fields=["run_id"], name="run_by_own_id"),
        ),
    ]
