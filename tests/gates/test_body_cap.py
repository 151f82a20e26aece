"""No sequence of loads passes either cap, racing ones included."""

from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from tests.fuzzing import examples
from tests.world import ok, race, refused, words

SIZES = {"a": 100, "b": 2500, "c": 3400, "d": 5900}
FILE = 500


def stock(world):
    for name, size in SIZES.items():
        # The newline that ends the body is a token too.
        world.add_skill(name, words(size - 1), {"more.md": words(FILE)})
    world.enable(*SIZES)


def test_body_cap(world):
    stock(world)
    step = st.tuples(
        st.sampled_from(["load", "load", "load", "unload"]),
        st.sampled_from(list(SIZES)),
        st.sampled_from([None, "more.md"]),
    )

    @given(st.lists(step, min_size=3, max_size=10))
    @examples(25)
    def check(steps):
        session, held = world.runtime.open(), {}
        for action, name, path in steps:
            if action == "unload":
                assert session.unload(name, path=path).status_code == 204
                gone = {(name, path), (name, "more.md")}
                held = {key: size for key, size in held.items() if key not in gone}
                continue
            wanted = {**held, (name, path): FILE if path else SIZES[name]}
            reply = session.load(name, path=path)
            if len({skill for skill, _ in wanted}) > 2:
                loaded = refused(reply, 409, "load_limit")["loaded"]
                assert set(loaded) == {skill for skill, _ in held}
            elif sum(wanted.values()) > 6000:
                refused(reply, 409, "load_budget")
            else:
                ok(reply)
                held = wanted
        assert {(i["name"], i["path"]): i["tokens"] for i in session.read()["loaded"]} == held

    check()


def test_racing_loads_take_only_the_slots_there_are(world, transactional_db):
    names = [f"skill-{number}" for number in range(8)]
    for name in names:
        world.add_skill(name)
    world.enable(*names)

    for _ in range(5):
        session = world.runtime.open()
        replies = race(*(partial(session.load, name) for name in names))
        assert sorted(reply.status_code for reply in replies) == [200] * 2 + [409] * 6
        assert len(session.read()["loaded"]) == 2


def test_racing_loads_take_only_the_tokens_there_are(world, transactional_db):
    files = {f"{number}.md": words(2500) for number in range(8)}
    world.add_skill("big", files=files)
    world.enable("big")

    for _ in range(5):
        session = world.runtime.open()
        race(*(partial(session.load, "big", path=path) for path in files))
        assert sum(load["tokens"] for load in session.read()["loaded"]) == 5000


def test_racing_repeats_are_charged_once(world, transactional_db):
    stock(world)
    session = world.runtime.open()

    replies = race(*[partial(session.load, "d")] * 8)

    assert [ok(reply)["tokens"] for reply in replies] == [5900] * 8
    assert len(session.read()["loaded"]) == 1
