"""Move the files that each proposal changes into a draft, without reading the package store."""

from base64 import b64decode

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from skills.package import PackageFile, pack


def make_drafts(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A draft takes its proposal's id, by which trials already point at it."""
    Draft = apps.get_model("skills", "Draft")
    Proposal = apps.get_model("approvals", "Proposal")
    texts = apps.get_model("approvals", "ProposalText").objects
    for key in list(texts.values_list("pk", flat=True)):
        text, proposal = texts.get(pk=key), Proposal.objects.get(pk=key)
        content = proposal.fallback if proposal.operation == "archive" else proposal
        if content is None:
            continue
        had = [file["path"] for file in proposal.base.files] if proposal.base else []
        Draft.objects.create(
            id=key,
            tenant_id=proposal.tenant_id,
            name=proposal.name,
            source=proposal.source,
            number=proposal.base_head + 1,
            content_sha256=content.content_sha256,
            base_id=proposal.base_id,
            inherited=[path for path in had if path not in text.before],
            created_at=proposal.created_at,
            archive=pack(
                PackageFile(path, held.encode())
                if isinstance(held, str)
                else PackageFile(path, b64decode(held["base64"]), held["executable"])
                for path, held in text.after.items()
            ),
        )
        Proposal.objects.filter(pk=key).update(draft=key)
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.connection.check_constraints()  # It alters no table while checks are due.


class Migration(migrations.Migration):
    dependencies = [
        ("approvals", "0003_kinds_and_rounds"),
        ("skills", "0003_draft"),
        ("trials", "0001_initial"),
    ]

    operations = [
        migrations.RenameModel("Draft", "ProposalText"),
        migrations.AlterField(
            "proposaltext",
            "proposal",
            models.OneToOneField(
                "approvals.proposal",
                models.CASCADE,
                primary_key=True,
                related_name="text",
                serialize=False,
            ),
        ),
        migrations.AlterField(
            "proposal",
            "flags",
            models.JSONField(default=list, help_text="Their kinds. The text has the details."),
        ),
        migrations.AddField(
            "proposal",
            "draft",
            models.OneToOneField(
                "skills.draft",
                models.SET_NULL,
                null=True,
                related_name="proposal",
                help_text="What would be live afterwards. Null if nothing would, or once erased.",
            ),
        ),
        migrations.RunPython(make_drafts),
        migrations.RemoveField("proposaltext", "after"),
        migrations.RemoveConstraint(
            model_name="proposal",
            name="proposal_fits_its_kind",
        ),
        migrations.AlterField(
            model_name="proposal",
            name="origin",
            field=models.CharField(
                choices=[
                    ("foreground", "Foreground"),
                    ("review", "Review"),
                    ("edit", "Edit"),
                    ("import", "Import"),
                    ("copy", "Copy"),
                    ("amendment", "Amendment"),
                    ("adoption", "Adoption"),
                    ("improvement", "Improvement"),
                ],
                max_length=16,
            ),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("kind", "SKILL_CHANGE"), models.Q(("author", ""), _negated=True)),
                    models.Q(
                        ("kind", "SKILL_AUTHORING"), ("session__isnull", False), ("source", "agent")
                    ),
                    models.Q(
                        ("kind", "SKILL_SUGGESTION"), ("revision", None), ("session__isnull", False)
                    ),
                    models.Q(
                        ("kind", "SKILL_SUGGESTION"), ("origin", "improvement"), ("revision", None)
                    ),
                    _connector="OR",
                ),
                name="proposal_fits_its_kind",
            ),
        ),
    ]
