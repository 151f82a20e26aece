"""No way in stores credentials, and what an earlier release stored stays whole and is listed."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from django.urls import reverse

from accounts.models import Role
from actions.importing import copy_as_operator_skill
from core.refusals import Refusal
from skills import store
from skillsplatform.management.backups import name_the_damaged
from tests.skills.package.test_credentials import CREDENTIALS, HARMLESS, PEM
from tests.world import ok

SECRET = {".env": "TOKEN=secret"}


@contextmanager
def earlier_release():
    with (
        patch("skills.package.build.is_credentials_file", return_value=False),
        patch("skills.package.credentials.is_credentials_file", return_value=False),
    ):
        yield


def paths(revision):
    return [file.path for file in store.read_files(revision)]


@pytest.fixture
def old(world):
    with earlier_release():
        world.add_skill("refunds", files=SECRET | {"tls.pem": PEM})
    return world.revision("refunds")


def listed(client, world, role):
    client.force_login(world.members[role].user)
    page = client.get("/t/acme/skills")
    found = {str(revision): names for revision, names in page.context.get("credentials", [])}
    assert ("Some revisions hold credentials" in page.text) == bool(found)
    return found


def test_an_edit_or_a_proposal_that_adds_one_is_refused_by_name(world):
    world.add_skill("refunds", files={"notes": "TOKEN=secret"})
    with pytest.raises(Refusal, match=r"\.env: Such a file holds credentials"):
        world.publish("refunds", renames={"notes": ".env"})
    by_person = world.person(Role.VIEWER, "skill.propose").change("refunds", 1, SECRET)
    world.enable("refunds")
    by_agent = world.runtime.open().create("learnt", files=SECRET)
    for reply in (by_person, by_agent):
        assert (reply.json()["rule"], reply.json()["path"]) == ("credentials_file", ".env")
    assert not world.tenant.proposals.exists()


def test_an_old_revision_opens_loads_and_verifies_whole(world, old):
    world.enable("refunds")
    assert "TOKEN=secret" in str(ok(world.runtime.open().load("refunds", path=".env")))
    notes = []
    assert name_the_damaged(notes.append)[1] == 0
    assert notes == ["acme: refunds@1 is whole, but holds credentials: .env, tls.pem."]


def test_admins_see_it_listed_until_it_is_quarantined(world, other_world, old, client):
    world.add_skill("harmless", files=HARMLESS)
    with earlier_release():
        other_world.add_skill("theirs", files=SECRET)
    assert listed(client, world, Role.ADMIN) == {"refunds@1": [".env", "tls.pem"]}
    assert listed(client, world, Role.VIEWER) == {}
    world.quarantine("refunds@1")
    assert listed(client, world, Role.ADMIN) == {}


def test_each_telling_name_is_listed(world, client):
    names = CREDENTIALS.keys() - {"deploy", "notes.txt", "robot.json"}
    with earlier_release():
        for number, name in enumerate(names):
            world.add_skill(f"skill-{number}", files={name: CREDENTIALS[name]})
    assert {name for [name] in listed(client, world, Role.ADMIN).values()} == names


def test_an_edit_or_a_copy_of_it_leaves_them_out(world, old):
    edited = world.publish("refunds", files={"notes.md": "New."})
    copy = copy_as_operator_skill(actor=world.admin, revision=old, name="copy")
    assert (paths(edited), paths(copy)) == (["SKILL.md", "notes.md"], ["SKILL.md"])
    for revision in (edited, copy):
        assert revision.warnings[0].startswith(".env: This was left out")
    assert paths(old) == [".env", "SKILL.md", "tls.pem"]


def test_an_old_proposal_with_one_cannot_be_approved(world):
    world.enable()
    with earlier_release():
        proposal = world.propose("learnt", files=SECRET)
    with pytest.raises(Refusal, match=r"\.env: Such a file holds credentials"):
        world.approve(proposal)


@pytest.mark.parametrize(("path", "secret"), [(".env", "TOKEN=secret"), ("tls.pem", "PRIVATE KEY")])
def test_no_page_shows_an_old_one(world, old, client, path, secret):
    world.publish("refunds", files={"notes.md": "New."})
    client.force_login(world.members[Role.ADMIN].user)
    first = reverse("revision", args=["acme", "refunds", 1])
    for address in (
        f"{first}?file={path}&view=source",
        f"{first}/edit?file={path}",
        reverse("compare", args=["acme", "refunds"]) + "?old=1&new=2",
    ):
        page = client.get(address).text
        assert ("holds credentials" in page, secret in page) == (True, False), address
