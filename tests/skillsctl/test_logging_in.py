import pytest

from accounts.models import Login, Token, Workstation
from accounts.workstations import confirm_login, refuse_login
from tests.skillsctl.computer import contents
from tests.workstations import Station


@pytest.fixture
def answer(monkeypatch, world):
    """Has the viewer answer the code while the command waits."""

    def answer(how):
        def pause(seconds):
            how(actor=world.viewer, code=Login.objects.get().code)

        monkeypatch.setattr("skillsctl.commands.login.sleep", pause)

    return answer


def test_login_status_logout_and_back_again(skillsctl, answer, settings):
    answer(confirm_login)
    assert "not signed in" in skillsctl("status", status=1).out

    said = skillsctl("login", f"{skillsctl.url}/", "--name", "laptop").out

    assert f"{settings.SKILLS_PUBLIC_URL}/activate?code=" in said
    assert "as viewer@acme.example" in skillsctl("status").out
    skillsctl("sync", "--agent", "support")
    holding = [path for path, data in contents(skillsctl.home).items() if b"skp_" in data]
    assert holding == [".skillsctl/login.json"]
    assert "skp_" not in said

    assert "stay on disk" in skillsctl("logout").out
    assert Token.objects.get(service__workstation__name="laptop").revoked_at
    assert "not signed in" in skillsctl("sync", "--agent", "support", status=1).err

    skillsctl("login", skillsctl.url)
    assert Workstation.objects.get().name == "laptop"


def test_a_login_ends_the_one_before_and_may_rename(skillsctl, answer, other_world):
    other_world.add_skill("billing")
    other_world.enable("billing", agent="sales")
    skillsctl.sign_in(first := Station(other_world))("connect", "claude-code", "--agent", "sales")
    answer(confirm_login)

    assert "earlier login has ended" in skillsctl("login", skillsctl.url, "--name", "old").out
    assert first.get("/workstation").status_code == 401
    assert "for another tenant" in skillsctl("status", status=1).out

    assert "earlier login" not in skillsctl("login", skillsctl.url, "--name", "new").out
    assert Workstation.objects.exclude(pk=first.row.pk).get().name == "new"


def test_a_refused_login_keeps_the_one_before(skillsctl, station, answer):
    answer(refuse_login)
    assert "was refused" in skillsctl("login", skillsctl.url, status=1).err
    skillsctl("status")


def test_a_wrong_address_is_named(skillsctl):
    assert "not a server's address" in skillsctl("login", "skills.example", status=1).err
    assert "not a reply of the" in skillsctl("login", f"{skillsctl.url}/t/acme", status=1).err


def test_a_damaged_login_is_named_and_can_be_logged_out(skillsctl, station):
    (skillsctl.home / ".skillsctl/login.json").write_bytes(b"\xff[")
    assert "login.json is damaged" in skillsctl("status", status=1).out
    assert "Revoke this computer" in skillsctl("logout").err
    assert "not signed in" in skillsctl("logout").out
