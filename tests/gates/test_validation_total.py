"""Any generated package gives a revision, or a named error and no trace."""

import io
import zipfile
from copy import deepcopy
from pathlib import Path

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test.client import MULTIPART_CONTENT
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import Role
from approvals.models import Proposal
from skills.models import Revision, Skill
from skills.store import read_files
from tests.fuzzing import examples
from tests.world import ok, skill_md

scraps = st.sampled_from(
    ["---\n", "name: ", "description: ", "version: ", "\r\n", "\n", "&a ", "*a", "[", '"\\0"', ": "]
)
values = st.lists(scraps | st.text(max_size=8), max_size=4).map("".join)
texts = st.one_of(
    st.builds(skill_md, st.just("demo"), st.text(max_size=20)),
    st.builds(skill_md, st.just("demo") | values, values, values, version=values),
    st.lists(scraps | st.text(max_size=8), max_size=12).map("".join),
)
paths = st.sampled_from(["a.md", "A.md", "a/b.md", "a", "../up", "/root", "skill.md", ".git/x"])
others = st.dictionaries(paths | st.text(min_size=1, max_size=6), st.text(max_size=9), max_size=2)


@pytest.fixture(autouse=True)
def empty_store(settings, tmp_path):
    """Other tests' archives would be listed for every example."""
    stores = deepcopy(settings.STORAGES)
    stores["packages"]["OPTIONS"]["location"] = tmp_path
    settings.STORAGES = stores


def traces():
    archives = Path(settings.STORAGES["packages"]["OPTIONS"]["location"]).rglob("*.*")
    return Skill.objects.count(), Revision.objects.count(), Proposal.objects.count(), set(archives)


def test_validation_total(world):
    installer = world.person(Role.ADMIN, "skill.install")
    seen = set()

    @given(texts, others)
    @examples(120)
    @transaction.atomic
    def check(text, files):
        upload = io.BytesIO()
        with zipfile.ZipFile(upload, "w") as archive:
            for path, content in {**files, "SKILL.md": text}.items():
                archive.writestr(f"demo/{path}", content)
        before = traces()
        form = {"file": SimpleUploadedFile("demo.zip", upload.getvalue())}
        reply = installer.post("/skills", form, content_type=MULTIPART_CONTENT)
        if reply.status_code == 422:
            assert reply.json()["rule"]
            assert traces() == before
        elif (result := ok(reply)[0])["status"] == "refused":
            assert result["error"]
            assert traces() == before
        else:
            stored = read_files(world.revision(result["name"]))
            assert text.encode() in [file.content for file in stored]
        seen.add(traces() == before)
        transaction.set_rollback(True)

    check()
    assert seen == {True, False}


def test_whatever_an_agent_gets_queued_can_be_approved(world):
    session = world.runtime.open()
    seen = set()

    @given(texts, others)
    @examples(120)
    @transaction.atomic
    def check(text, files):
        before = traces()
        reply = session.create("demo", skill_md=text, files=files)
        if reply.status_code == 202:
            assert ok(world.approver.decide(reply.json()))["revision"] == 1
            stored = {f.path: f.content.decode() for f in read_files(world.revision("demo"))}
            assert stored == {**files, "SKILL.md": text}
        else:
            assert reply.json()["code"] in {"invalid_package", "invalid_request"}
            assert traces() == before
        seen.add(reply.status_code)
        transaction.set_rollback(True)

    check()
    assert {202, 422} <= seen
