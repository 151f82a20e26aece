"""From an import to a skill that an agent taught itself, with each person in their own browser."""

from playwright.sync_api import expect

from accounts.models import Role
from tests.browser.conftest import assert_accessible
from tests.skills.package.samples import zip_of
from tests.world import skill_md

# As collections are published: wrapped, zipped on a Mac, with extra keys and loose YAML.
COLLECTION = {
    "skills-main/README.md": "Our skills.",
    "skills-main/skills/refunds/SKILL.md": skill_md(
        "refunds", "# Refunds\nFind the order first.", "Use when: money goes back", license="MIT"
    ).replace("\n", "\r\n"),
    "skills-main/skills/refunds/references/limits.md": "Up to 50 without approval.",
    "skills-main/skills/escalation/SKILL.md": "\ufeff" + skill_md("escalation", version="1.10"),
    "skills-main/skills/payroll/SKILL.md": skill_md("payroll"),
    "__MACOSX/skills-main/._README.md": b"\0\5",
}


def test_an_agent_learns_only_through_people(world, sign_in, open_page, live_server, settings):
    settings.SKILLS_PUBLIC_URL = live_server.url
    admin, operator = sign_in(Role.ADMIN), sign_in(Role.OPERATOR, open_page())
    http = open_page(extra_http_headers={"Authorization": f"Bearer {world.runtime.secret}"}).request

    def post(path, status, **body):
        reply = http.post(f"/api/v1{path}", data=body)
        assert reply.status == status, reply.text()
        return reply.json()

    def pins(session):
        return {entry["name"]: entry["revision"] for entry in session["catalog"]["entries"]}

    def propose(operation, text, **more):
        return post(
            f"/sessions/{old['id']}/manage",
            202,
            run_id="run-1",
            invocation_id=operation,
            origin_trust="user",
            operation=operation,
            name="late-parcels",
            summary="The customer confirmed that it helped.",
            skill_md=skill_md("late-parcels", text),
            **more,
        )

    def approve(approval, added):
        operator.goto("/t/acme/inbox")
        operator.get_by_role("link", name="late-parcels").click()
        expect(operator).to_have_url(approval["url"])
        expect(operator.locator("ins", has_text=added)).to_be_visible()
        operator.get_by_role("button", name="Approve").click()
        expect(operator.get_by_role("status").first).to_contain_text("Approved")
        assert http.get(f"/api/v1/approvals/{approval['id']}").json()["status"] == "approved"

    admin.goto("/t/acme/skills")
    admin.get_by_role("link", name="Import skills").click()
    archive = {"name": "skills.zip", "mimeType": "application/zip", "buffer": zip_of(COLLECTION)}
    admin.get_by_label("File", exact=True).set_input_files(archive)
    admin.get_by_role("button", name="Preview the import").click()
    admin.get_by_role("button", name="Import 3 skills").click()
    admin.get_by_role("link", name="Choose an agent").click()
    admin.get_by_role("link", name="support").click()
    admin.get_by_role("link", name="Add skills").click()
    for name in ("refunds", "escalation"):
        admin.get_by_role("button", name=f"Add {name}").click()
        expect(admin.get_by_label(f"Revision of {name}")).to_be_visible()
    admin.get_by_role("button", name="Save").click()
    expect(admin.get_by_text("Saved support.")).to_be_visible()

    old = post("/sessions", 201, agent="support")
    assert list(pins(old).items()) == [("refunds", 1), ("escalation", 1)]
    assert "Find the order" not in old["catalog"]["text"]
    assert "Find the order" in post(f"/sessions/{old['id']}/load", 200, name="refunds")["text"]

    approve(propose("create", "Ask the carrier."), added="Ask the carrier.")
    patch = propose("patch", "Ask the carrier.\nThen offer a refund.", expected_revision=1)
    approve(patch, added="Then offer a refund.")
    assert "late-parcels" not in pins(post("/sessions", 201, agent="support"))

    admin.goto("/t/acme/skills")
    admin.get_by_role("link", name="Candidates").click()
    admin.get_by_role("link", name="Enable late-parcels").click()
    admin.get_by_role("button", name="Enable on support").click()
    expect(admin.get_by_text("Enabled late-parcels on support.")).to_be_visible()
    assert_accessible(admin)

    new = post("/sessions", 201, agent="support")
    assert pins(new)["late-parcels"] == 2
    assert "offer a refund" in post(f"/sessions/{new['id']}/load", 200, name="late-parcels")["text"]
    assert http.get(f"/api/v1/sessions/{old['id']}").json()["catalog"] == old["catalog"]
    assert post(f"/sessions/{old['id']}/load", 404, name="late-parcels")["code"] == "not_in_catalog"
