"""An apply passes over no skill in silence."""

import pytest

from tests.skills.package.samples import zip_of
from tests.world import skill_md


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("gifts.zip", zip_of({"gifts/SKILL.md": skill_md("gifts")})),
        ("gifts.tar.gz", b"\x1f\x8b cut short"),
        ("SKILLS.md", skill_md("gifts")),
    ],
    ids=["packed", "damaged", "misnamed"],
)
def test_a_packed_or_misnamed_skill_is_refused_by_name(repo, name, content):
    repo.write(f"skills/{name}", content)
    assert repo.apply(status=1)[f"skills/{name}"] == "refuse"


def test_an_archive_of_something_else_or_of_a_skill_beside_it_is_left_alone(repo):
    repo.write("logos.zip", zip_of({"logo.svg": "<svg/>"}))
    repo.write("dist/refunds.zip", zip_of({"refunds/SKILL.md": skill_md("refunds")}))
    assert repo.apply()["refunds"] == "create"
