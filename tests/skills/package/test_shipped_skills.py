"""The skills that the project itself shows, which people copy."""

from pathlib import Path

import yaml

ROOT = Path(__file__).parents[3]
# The format's reference validator refuses any other key at the top.
KEYS = {"name", "description", "license", "compatibility", "allowed-tools", "metadata"}


def test_they_keep_to_the_formats_own_keys():
    skills = [*ROOT.glob("skillsplatform/demo/**/SKILL.md"), *ROOT.glob("approvals/**/SKILL.md")]
    skills += ROOT.glob("docs/examples/**/SKILL.md")
    assert skills
    for path in [*skills, ROOT / "docs/reference/package-format.md"]:
        assert yaml.safe_load(path.read_text().split("---\n")[1]).keys() <= KEYS, path
