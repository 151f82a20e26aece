from django.db import migrations

from core.triggers import Freeze


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [Freeze("AuditEvent")]
