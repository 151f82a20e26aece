"""A skill that a pipeline applied from a repository, and that was then edited in the console."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from accounts.models import Scope
from accounts.tokens import authenticate, create_service_token
from approvals.library.repositories.applying import carry_out
from approvals.library.repositories.planning import plan_apply
from approvals.library.repositories.remotes import read_remote
from approvals.library.repositories.trees import Tree
from approvals.proposals.changes import preview_change, publish_change
from approvals.proposals.edits import Edit
from skills.package import SKILL_MD, find_skills
from skillsplatform.demo.context import Demo

SKILL = Path(__file__).with_name("repository") / "gift-cards"
AGENTS = f'[agents.checkout]\nskills = ["{SKILL.name}"]\n'


def fill(demo: Demo) -> None:
    scopes = [Scope.SKILL_INSTALL, Scope.AGENT_WRITE]
    _, secret = create_service_token(actor=demo.admin, service="pipeline", scopes=scopes)
    pipeline, path = authenticate(secret), f"skills/{SKILL.name}"
    [found] = find_skills(SKILL)
    assert found.package is not None
    tree = Tree(
        remote=read_remote("https://git.example.com/shop/skills.git"),
        commit=sha256(b"demo").hexdigest()[:40],
        skills={path: found.package.content_sha256},
        sent=[path],
        found=[replace(found, path="0")],
        agents_toml=AGENTS.encode(),
    )
    carry_out(actor=pipeline, plan=plan_apply(actor=pipeline, tree=tree))

    text = (SKILL / SKILL_MD).read_text(encoding="utf-8")
    text += "4. If it expired in the last 30 days, extend it once, by a month.\n"
    preview = preview_change(
        actor=demo.admin,
        name=SKILL.name,
        expected_revision=1,
        edit=Edit(files={SKILL_MD: text}),
        summary="We now extend cards that have only just expired.",
    )
    publish_change(actor=demo.admin, preview=preview)
