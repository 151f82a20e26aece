"""A pipeline applies two skills and then prunes one. The other is edited in the console."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from accounts.actors import Actor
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

FOLDER = Path(__file__).with_name("repository")
SKILL = FOLDER / "gift-cards"


def fill(demo: Demo) -> None:
    scopes = [Scope.SKILL_INSTALL, Scope.AGENT_WRITE]
    _, secret = create_service_token(actor=demo.admin, service="pipeline", scopes=scopes)
    _apply(authenticate(secret), [SKILL.name, "paper-vouchers"])
    _apply(authenticate(secret), [SKILL.name])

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


def _apply(pipeline: Actor, names: list[str]) -> None:
    """A commit that has just these skills, all on the agent checkout."""
    paths = [f"skills/{name}" for name in names]
    tree = Tree(
        remote=read_remote("https://git.example.com/shop/skills.git"),
        commit=sha256(str(names).encode()).hexdigest()[:40],
        skills=dict.fromkeys(paths, ""),  # Every folder is sent, so none needs its hash.
        sent=paths,
        found=[
            replace(found, path=str(index))
            for index, name in enumerate(names)
            for found in find_skills(FOLDER / name)
        ],
        agents_toml=f"[agents.checkout]\nskills = {names}\n".encode(),
    )
    carry_out(actor=pipeline, plan=plan_apply(actor=pipeline, tree=tree, prune=True))
