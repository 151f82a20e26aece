"""Outside a trial, no catalog, load, download, sync or raw file serves unapproved text."""

from contextlib import suppress

import pytest

from core.refusals import Refusal
from outcomes.cases.editing import add_case
from skills.package import unpack
from skills.package.evals import read_case
from skills.rawfiles import list_skills, read_file, set_untrusted_over_mcp
from tests.outcomes.trials.bench import cases, send_folder
from tests.workstations import Station
from tests.world import ApiSession, ok, skill_md

MARK = "UNAPPROVED"
NAMES = ("refunds", "returns", "fresh")


def text_of(response):
    if response["Content-Type"] == "application/zstd":
        return str([file.content for file in unpack(response.content)])
    return response.text


def through(session):
    replies = [session.api.get(session.path)]
    for name in NAMES:
        replies += [session.load(name), session.load(name, path="a.md"), session.download(name)]
    return {"session": str(session.reply) + "".join(map(text_of, replies))}


def served(world, host):
    """All that each door gives for the live revisions and for the numbers after them."""
    station = Station(world)
    synced, raw = str(station.sync()), str(list_skills(actor=host.actor))
    for name in NAMES:
        for number in (1, 2):
            synced += text_of(station.get(f"/sync/packages/{name}/{number}"))
            with suppress(Refusal):
                _, file = read_file(actor=host.actor, uri=f"skill://r{number}/{name}/SKILL.md")
                raw += file.text
    return {**through(host.open()), "sync": synced, "raw files": raw}


@pytest.fixture
def proposals(bench, world):
    """A person's change, an agent's patch and an agent's create, each under trial."""
    world.add_skill("refunds")
    world.add_agent_skill("returns")
    world.enable("refunds", "returns", load_skills=3)
    set_untrusted_over_mcp(actor=world.admin, agent="support", allowed=True)
    made = [bench.change(MARK, {"a.md": MARK})]
    made += [world.propose(name, skill_md=skill_md(name, MARK, MARK)) for name in NAMES[1:]]
    for proposal in made:
        add_case(actor=world.admin, name=proposal.name, case=read_case(cases(1)[0]))
        bench.start(proposal)
    return made


def test_only_the_trials_own_sessions_have_it_until_it_is_approved(bench, world, proposals):
    host = world.service("host", "session.write", "trial.run", agent="support")
    held = list(iter(lambda: bench.claim(host), None))
    assert sum(MARK in through(work.session)["session"] for work in held) == len(proposals)
    assert [door for door, text in served(world, host).items() if MARK in text] == []

    for work in held:
        for api in (world.runtime, world.service("host", "session.write"), bench.runner):
            for key in (work.session.id, work.reply["id"]):
                stranger = ApiSession(api, {"id": key, "catalog": {"entries": []}})
                assert stranger.download(work.reply["tried"][0]).status_code in {403, 404}
        work.hand_in(answer="Done.")
        assert work.session.load(work.reply["tried"][0]).status_code == 404
    assert [door for door, text in served(world, host).items() if MARK in text] == []

    ok(bench.decide(proposals[0], by=bench.admin))
    assert [door for door, text in served(world, host).items() if MARK not in text] == []


def test_a_folders_text_reaches_only_the_token_that_tries_it(bench, world):
    bench.skill(cases(1))
    host = world.service("host", "session.write", "trial.run", "trial.start", agent="support")
    starter = world.service("host", "trial.start")
    ok(send_folder(starter, MARK), 202)
    assert bench.claim(host) is None
    held = list(iter(lambda: bench.claim(starter), None))
    assert sum(MARK in through(work.session)["session"] for work in held) == 1
    assert [door for door, text in served(world, host).items() if MARK in text] == []
    for work in held:
        assert ApiSession(host, work.reply["session"]).download("refunds").status_code == 404
        work.hand_in(answer="Done.")
        assert work.session.load("refunds").status_code == 404
    assert not world.tenant.proposals.exists()
