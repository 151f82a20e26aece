"""Tool arguments as a model would write them."""

from tests.world import skill_md

UNTRUSTED = "Refused (origin_untrusted)"
QUEUED = "waits for a person's decision"


def create(name="late-parcels", **more):
    arguments = {"operation": "create", "name": name, "summary": "It worked twice."}
    return {**arguments, "skill_md": skill_md(name), **more}


def propose(session, origin="user", **more):
    return session.run(origin=origin).call("skill_manage", create(**more))
