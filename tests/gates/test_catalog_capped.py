"""40 skills and MCP prompts give the same 20 entries twice, with the drops named."""

from skills.package.tokens import count_tokens
from tests.world import refused, words


def prompt(name):
    return {"server": "docs", "name": name, "description": "Look up.", "content_sha256": "0" * 64}


def test_catalog_capped(world):
    names = [f"skill-{number * 7 % 40}" for number in range(40)]
    for name in names:
        world.add_skill(name)
    world.enable(*names)
    prompts = [prompt("alpha"), prompt(names[30]), prompt("beta")]

    first, second = (world.runtime.open(mcp_prompts=prompts) for _ in range(2))

    assert first.catalog == second.catalog
    assert list(first.pins) == names[:20]
    assert first.catalog["dropped"] == [*names[20:], "alpha", "beta"]
    assert first.catalog["shadowed"] == [names[30]]
    refused(first.load(names[20]), 404, "not_in_catalog")


def test_the_first_entry_over_the_token_budget_ends_the_catalog(world):
    for name, size in [("a", 700), ("b", 600), ("c", 400), ("d", 1)]:
        world.add_skill(name, description=words(size))
    world.enable("a", "b", "c", "d")

    catalog = world.runtime.open().catalog

    assert catalog["dropped"] == ["c", "d"]
    assert catalog["tokens"] == count_tokens(catalog["text"]) <= 1500


def test_a_catalog_may_fill_its_budget_exactly(world):
    world.add_skill("a")
    world.enable("a")
    tokens = world.runtime.open().catalog["tokens"]

    world.enable("a", catalog_tokens=tokens)
    assert world.runtime.open().catalog["dropped"] == []
    world.enable("a", catalog_tokens=tokens - 1)
    assert world.runtime.open().catalog["dropped"] == ["a"]
