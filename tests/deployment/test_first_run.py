"""What a newcomer does first. CI runs this on the installed wheel too."""

import re

import pytest

from tests.world import ok, skill_md


@pytest.mark.quick
def test_an_empty_folder_becomes_a_styled_console_and_a_session(embedded):
    embedded.from_scratch = True
    # A project's own `skills` package, in the working folder, must not shadow the platform's.
    skills = embedded.folder / "skills"
    (skills / "refunds").mkdir(parents=True)
    (skills / "__init__.py").write_text("raise SystemExit('the wrong skills package')")
    (skills / "refunds/SKILL.md").write_text(skill_md("refunds", "Check the order first."))
    server = embedded.serve()

    embedded.run("tenant", "create", "acme")
    embedded.run("skill", "import", "--tenant", "acme", "skills")
    embedded.run("agent", "set", "--tenant", "acme", "support", "--skill", "refunds")
    token = embedded.token("session.write")

    session = ok(server.post("/api/v1/sessions", {"agent": "support"}, token=token), 201)
    load = ok(
        server.post(f"/api/v1/sessions/{session['id']}/load", {"name": "refunds"}, token=token)
    )
    assert "Check the order first." in load["text"]
    page = server.get(server.get("/").headers["Location"])
    assert 'type="password"' in page.text
    stylesheet = server.get(re.search(r'href="(/static/[^"]+\.css)"', page.text)[1])
    assert (stylesheet.status_code, stylesheet.headers.get_content_type()) == (200, "text/css")
    assert server.stop() == 0
    assert not re.search("Traceback|wrong skills package|The worker ended", server.output)
