from playwright.sync_api import expect

from accounts.models import Workstation
from tests.browser.conftest import assert_accessible, slow_down
from tests.skillsctl.computer import Computer
from tests.world import PASSWORD


def test_a_member_confirms_the_code_and_later_revokes_the_computer(
    world, page, live_server, settings, tmp_path
):
    settings.SKILLS_PUBLIC_URL = live_server.url
    world.add_skill("refunds")
    world.enable("refunds")
    computer = Computer(tmp_path / "home", live_server.url)

    with computer.start("login", live_server.url, "--name", "laptop") as login:
        try:
            link, code = (login.stdout.readline().split()[-1] for _ in range(2))
            page.goto(link)
            page.get_by_label("Email").fill("viewer@acme.example")
            page.get_by_label("Password").fill(PASSWORD)
            page.get_by_role("button", name="Sign in").click()
            expect(page.get_by_text(code)).to_be_visible()
            assert_accessible(page)
            slow_down(page, 100)
            page.get_by_role("button", name="Confirm").dblclick()
            expect(page.get_by_text("Go back to the terminal")).to_be_visible()
            assert login.wait(30) == 0
        finally:
            login.kill()

    computer("sync", "--agent", "support")
    page.goto("/t/acme/workstations")
    page.get_by_role("link", name="laptop", exact=True).click()
    expect(page.get_by_role("link", name="refunds@1")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Revoke laptop").click()
    page.get_by_role("button", name="Revoke the token").click()

    expect(page.get_by_text("Revoked skp_")).to_be_visible()
    assert Workstation.objects.count() == 1
    assert "skillsctl login" in computer("status", status=1).out
