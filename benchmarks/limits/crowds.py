"""The heaviest requests, eight at once, under a cap on memory and time."""

from benchmarks.limits.features import sheet
from benchmarks.limits.inputs import IMPORT, opened
from benchmarks.limits.probe import Probe
from benchmarks.limits.shapes import MIB, filled, listed, noise, skill, upload


def crowds(probe: Probe) -> None:
    objects = b'{"agent":"support","unknown":%b}' % listed(b'{"ab":"cdefgh"}', 499_998)
    probe.crowd("opens with 499,998 objects", "POST /sessions", objects)

    lines = filled(MIB, "\n")
    large = upload(skill("crowded", files={"a.md": lines, "b.bin": noise(14 * MIB)}))
    probe.crowd("imports of 15 MiB", IMPORT, large)
    probe.world.enable("crowded", agent="crowded")
    probe.crowd("downloads of it", f"GET {opened(probe, 'crowded')}/packages/crowded")
    change = {"summary": "Why.", "expected_revision": 1, "files": {"a.md": f"{lines}end\n"}}
    route = "POST /skills/crowded/proposals"
    probe.crowd("changes to a million lines", route, change)
    probe.crowd("review pages of that", f"GET proposals/{probe.send(route, change).json()['id']}")

    probe.world.switch(second_person=True)
    for number in range(100):
        probe.send(IMPORT, upload(skill(f"held{number}", filled(MIB, f"{'word ' * 200}\n"))))
    probe.world.switch(second_person=False)
    probe.crowd("lists of 100 diffs of 1 MiB", "GET /approvals?limit=200", says="word")

    probe.send("PUT /skills/crowded/cases", sheet())
    probe.crowd("lists of 500 cases of 50 checks", "GET /skills/crowded/cases")


GROUPS = {"crowds": crowds}
