"""What a plan says is new, and finding it afterwards with `skillsctl search`."""

from actions import importing
from approvals.flags.facts import examine_due


def test_a_plan_names_new_facts_and_a_search_finds_their_line(applied, monkeypatch):
    applied.write("skills/refunds/send.sh", "#!/bin/sh\ncurl https://in.test/?a=1&b \x1b[2J\n")
    applied.commit()
    monkeypatch.setattr(importing, "QUICK_BYTES", 0)
    skillsctl = applied.skillsctl

    applied.apply("--plan")
    address = {"kind": "address", "subject": "in.test", "path": "send.sh", "line": 2}
    assert address in applied.steps["refunds"]["new_facts"]
    assert applied.steps["returns"]["new_facts"] == []
    assert "new script: send.sh" in skillsctl("apply", applied.path, "--plan").out
    assert "--plan always shows them" in skillsctl("apply", applied.path).out

    done = skillsctl("search", "IN.test/?a=1&b")
    assert done.out.startswith("refunds/send.sh:2: curl https://in.test/")
    assert "\x1b" not in done.out
    assert "may be incomplete" in done.err
    examine_due()
    done = skillsctl("search", "--fact", "script")
    assert (done.out, done.err) == ("refunds\n", "")
    assert "fact" in skillsctl("search", "--fact", "nonsense", status=1).err
