from django.db import migrations

from core.triggers import Freeze


class Migration(migrations.Migration):
    dependencies = [("rollout", "0001_initial")]

    operations = [Freeze("Evidence"), Freeze("EvidencePairs")]
