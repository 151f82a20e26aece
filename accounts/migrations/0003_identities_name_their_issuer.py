from hashlib import sha256

from django.apps.registry import Apps
from django.db import migrations


def add_issuers(apps: Apps, schema_editor: object) -> None:
    """From the ID token kept with each. One without it matches nobody, and is linked afresh."""
    for account in apps.get_model("socialaccount", "SocialAccount").objects.all():
        if issuer := (account.extra_data.get("id_token") or {}).get("iss"):
            account.uid = sha256(f"{issuer}\n{account.uid}".encode()).hexdigest()
            account.save(update_fields=["uid"])


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_triggers"),
        ("socialaccount", "0006_alter_socialaccount_extra_data"),
    ]

    operations = [migrations.RunPython(add_issuers)]
