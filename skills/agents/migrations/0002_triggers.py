from django.db import migrations

from core.triggers import Freeze


class Migration(migrations.Migration):
    dependencies = [("agents", "0001_initial")]

    operations = [Freeze("AgentVersion"), Freeze("EnabledSkill")]
