from django.db import migrations

from core.triggers import Freeze


class Migration(migrations.Migration):
    dependencies = [("agent_sessions", "0001_initial")]

    operations = [Freeze("Catalog"), Freeze("Pin")]
