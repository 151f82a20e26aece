import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.servers import ROOT


def pins_in(name):
    """A line that is an option or an address is no requirement, and fails to parse."""
    requirements = map(Requirement, (ROOT / name).read_text().splitlines())
    return {pin.name: next(iter(pin.specifier)).version for pin in requirements}


def unmet(requirements, pins):
    return [
        str(needed)
        for needed in map(Requirement, requirements)
        if (name := canonicalize_name(needed.name)) not in pins
        or pins[name] not in needed.specifier
    ]


def test_the_pins_meet_what_the_project_declares_and_agree_with_each_other():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    groups = project["dependency-groups"]
    runtime, development = pins_in("requirements.txt"), pins_in("requirements-dev.txt")

    assert unmet(project["project"]["dependencies"], runtime) == []
    assert unmet(groups["test"] + groups["lint"], development) == []
    assert runtime | development == development | runtime
