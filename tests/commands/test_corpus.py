import os

from accounts.models import AuditEvent
from skills.models import Revision


def files_in(folder):
    return {
        path.relative_to(folder): (path.read_bytes(), os.access(path, os.X_OK))
        for path in folder.rglob("*")
        if path.is_file()
    }


def test_public_skills_import_export_byte_for_byte_and_import_again_unchanged(
    command, corpus, tmp_path
):
    collections = sorted(path for path in corpus.iterdir() if path.is_dir())
    for collection in collections:
        tenant = ("--tenant", collection.name)
        command("tenant", "create", collection.name)
        for row in command("skill", "import", *tenant, "--json", collection).json():
            assert row["status"] == "created", row
            exported = tmp_path / collection.name / row["name"]
            command("skill", "export", *tenant, row["name"], "--output", exported)
            assert files_in(exported) == files_in(collection / row["path"]), row["path"]
    events = AuditEvent.objects.count()

    for collection in collections:
        again = command("skill", "import", "--tenant", collection.name, "--json", collection)
        assert {row["status"] for row in again.json()} == {"unchanged"}

    assert Revision.objects.count() == 100
    assert AuditEvent.objects.count() == events
    command("verify")
