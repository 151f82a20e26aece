"""Each heavy input: its costliest shapes, reading them back, and a step past each limit."""

import gzip
import hashlib
import zipfile
from typing import Any

import orjson

from benchmarks.limits.probe import Form, Probe
from benchmarks.limits.shapes import (
    KIB,
    MIB,
    NEST,
    WIDE,
    Files,
    filled,
    listed,
    noise,
    skill,
    skill_md,
    tarred,
    together,
    upload,
    zipped,
    zstd,
)
from skills.agents.catalog import LARGEST

BODY = 8 * MIB - 200
IMPORT = "POST /skills"


def opened(probe: Probe, agent: str = "support") -> str:
    return f"/sessions/{probe.within('Open', 'POST /sessions', {'agent': agent}).json()['id']}"


def bodies(probe: Probe) -> None:
    def beside(value: bytes) -> bytes:
        return b'{"agent":"support","unknown":%b}' % value

    route = "POST /sessions"
    probe.within("Open", route, {"agent": "support"})
    probe.within("Import, which loads the tokenizer", IMPORT, upload(skill("first")))
    for what, piece in {
        "numbers": b"1e1",
        "strings": b'"ab"',
        "brackets in strings": b'"["',
    }.items():
        probe.within(
            f"JSON, 8 MiB of {what}", route, beside(listed(piece, BODY // (len(piece) + 1)))
        )
    probe.within("JSON, 499,998 objects", route, beside(listed(b'{"a":["b","cd"]}', 249_999)))
    probe.within("JSON, 499,998 full objects", route, beside(listed(b'{"ab":"cdefgh"}', 499_998)))
    probe.past("JSON, 8 MiB of nested lists", route, beside(listed(NEST, BODY // 201)), "500,000")
    probe.past("JSON, over 8 MiB", route, beside(listed(b"0", 4 * MIB)), "8 MiB")
    probe.past("JSON, 4 million deep", route, b"[" * (BODY // 2) + b"]" * (BODY // 2), "500,000")
    tools = {"agent": "support", "available_tools": ["ab"] * (BODY // 5)}
    probe.past("1.7 million tools", route, tools, "2000")

    prompt = {"server": "s", "description": filled(4096, "a "), "content_sha256": "0" * 64}
    prompts = [prompt | {"name": f"p{number}"} for number in range(1001)]
    probe.world.enable(
        agent="wide", catalog_entries=1000, catalog_tokens=10**6, prefix_tokens=10**7
    )
    probe.within("1,000 MCP prompts", route, {"agent": "wide", "mcp_prompts": prompts[1:]})
    probe.past("1,001 MCP prompts", route, {"agent": "wide", "mcp_prompts": prompts}, "1000")

    call = b'{"jsonrpc":"2.0","id":1,"method":"tools/list","params":{"unknown":%b}}'
    route = "POST /mcp?agent=support"
    probe.within(
        "MCP, 1 MiB of nested lists", route, call % listed(NEST, MIB // 202), says="result"
    )
    probe.past("MCP, over 1 MiB", route, call % listed(b"0", MIB // 2), "1 MiB")

    held = {"agent": "support", "external_id": "e", "skills": [f"s{n}@1" for n in range(1001)]}
    probe.within("A sync's 1,000", "POST /sync/sessions", held | {"skills": held["skills"][1:]})
    probe.past("A sync's 1,001", "POST /sync/sessions", held, "1000")
    long = filled(BODY, "a")
    probe.past("A score's comment", "PUT /scores/s", {"value": 1, "comment": long}, "2000")
    probe.past("A webhook's address", "POST /webhooks", {"url": long, "events": []}, "2000")


def transcripts(probe: Probe) -> None:
    route = f"PUT {opened(probe)}/runs/1"

    def report(content: bytes, count: int = 1) -> bytes:
        messages = listed(b'{"role":"user","content":%b}' % content, count)
        return b'{"status":"completed","tool_calls":0,"transcript":%b}' % messages

    probe.within("Transcript, 100,000 blocks", route, report(listed(b'"a"', 5), 20_000))
    probe.within("Transcript, wide text", route, report(orjson.dumps(filled(BODY, "a "))))
    probe.within("Transcript, backslashes", route, report(orjson.dumps(filled(BODY // 2, "\\"))))
    probe.within("Transcript, half characters", route, report(b'"%b"' % (rb"\ud83d" * (BODY // 6))))
    probe.within("Transcript, nested lists", route, report(listed(NEST, 4999)))
    probe.past("20,001 messages", route, report(b'"a"', 20_001), "20000")
    probe.past("100,005 blocks", route, report(listed(b'{"a":1}', 15), 6667), "100,000")
    probe.past("4 million blocks", route, report(listed(b"0", BODY // 2)), "100,000")


def archives(probe: Probe) -> None:
    full = skill("full", files={f"{n}.bin": noise(32 * KIB - 1 - n) for n in range(511)})
    probe.within("Skill, 512 files and 16 MiB", IMPORT, upload(full), says="created")
    probe.within("  as a zip", "GET skills/full/revisions/1/download")
    probe.past("513 files", IMPORT, upload(together(full, {"full/more": ""})), "512 files")
    probe.past(
        "Skill over 16 MiB", IMPORT, upload(skill("x", files={"a": bytes(16 * MIB)})), "16 MiB"
    )

    def many(count: int, name: str, content: bytes) -> Files:
        return together(*(skill(f"{name}{n}", files={"a.bin": content}) for n in range(count)))

    data = noise(14 * MIB)
    probe.within("Upload of 98 MiB", IMPORT, upload(many(7, "noise", data)), says="created")
    probe.within("Upload of 98 MiB, in the console", "POST import", upload(many(7, "more", data)))
    probe.past("Upload over 100 MiB", IMPORT, Form(file=("a.zip", bytes(101 * MIB))), "100 MiB")
    bomb = zstd(tarred(many(13, "zeros", bytes(15 * MIB))))
    probe.within("tar.zst that unpacks to 195 MiB", IMPORT, Form(file=bomb), says="created")
    over = tarred(many(14, "zeros", bytes(15 * MIB)))
    entries = {f"é/{n}": "" for n in range(20_001)}
    skills = together(*(skill(f"s{n}") for n in range(2001)))
    for what, file, says in (
        ("tar.zst of 210 MiB", zstd(over), "200 MiB"),
        ("tar.gz of 210 MiB", ("a.tgz", gzip.compress(over, 1)), "200 MiB"),
        ("zip of 210 MiB", zipped({"a": over}, zipfile.ZIP_DEFLATED), "200 MiB"),
        ("tar of 20,001 files", zstd(tarred(entries)), "20,000"),
        ("zip of 20,001 files", zipped(entries), "20,000"),
        ("2,001 skills", zipped(skills), "2,000"),
    ):
        probe.past(what, IMPORT, Form(file=file), says)


def texts(probe: Probe) -> None:
    """A link to no file makes an import parse the Markdown around it."""
    for name, body in {
        "items": "[a](no.md)\n" + filled(MIB, "- a\n"),
        "quotes": "[a](no.md)\n" + filled(MIB, ">>>>>>>>>>>>>>>>\n\n"),
        "links": filled(MIB, "[](a.b)\n"),
        "unseen": filled(MIB, "a\x01"),
        "brackets": filled(128 * KIB, "![["),
        "stars": filled(128 * KIB, "*a* "),
        "cells": filled(128 * KIB, "|a" * 256 + "|\n" + "|-" * 256 + "|\n" + "x\n" * 256 + "\n"),
    }.items():
        probe.within(f"SKILL.md of {name}", IMPORT, upload(skill(name, body)), says="created")
        probe.within("  its page", f"GET skills/{name}")
    probe.past("SKILL.md over 1 MiB", IMPORT, upload(skill("x", "a" * MIB)), "1 MiB")

    lists = skill("lists", more=f"a: {listed(b'[]', 21_000).decode()}\n")
    probe.within("Front matter of 21,000 lists", IMPORT, upload(lists), says="created")
    probe.within("  its page", "GET skills/lists")
    deep = skill("deep", more=f"a: {'[' * 30_000}{']' * 30_000}\n")
    probe.within("Front matter 30,000 deep, read as text", IMPORT, upload(deep), says="created")
    long = skill("x", more=f"a: {'a' * 64 * KIB}\n")
    probe.past("Front matter over 64 KiB", IMPORT, upload(long), "refused")

    book = skill("book", files={"a.txt": filled(16 * MIB, "a\x01")})
    probe.within("A text of 16 MiB", IMPORT, upload(book), says="created")
    probe.world.enable("book", agent="reader")
    read = {"jsonrpc": "2.0", "id": 1, "method": "resources/list"}
    listing = probe.within("  listed over MCP", "POST /mcp?agent=reader", read).json()
    uri = listing["result"]["resources"][0]["uri"].replace("SKILL.md", "a.txt")
    read |= {"method": "resources/read", "params": {"uri": uri}}
    probe.within("  read over MCP", "POST /mcp?agent=reader", read, says="contents")
    probe.within("  downloaded", f"GET {opened(probe, 'reader')}/packages/book")


def proposals(probe: Probe) -> None:
    session = opened(probe)

    def manage(name: str, **more: Any) -> tuple[str, dict[str, Any]]:
        call = {"run_id": "1", "invocation_id": str(len(probe.measures)), "origin_trust": "user"}
        return f"POST {session}/manage", call | {"name": name, "summary": "Why.", **more}

    def create(name: str, text: str) -> tuple[str, dict[str, Any]]:
        return manage(name, operation="create", skill_md=skill_md(name), files={"a.md": text})

    def change(name: str, files: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        body = {"summary": "Why.", "expected_revision": 1, "files": files}
        return f"POST /skills/{name}/proposals", body

    def review(approval: str) -> None:
        probe.within("  its review page", f"GET proposals/{approval}")
        probe.within("  its diff", f"GET /approvals/{approval}/diff")

    review(probe.within("Diff of 256 KiB", *create("tall", filled(127 * KIB, "\n"))).json()["id"])
    probe.past("An agent's million lines", *create("x", filled(MIB, "\n")), "diff_too_large")
    probe.past("An agent's skill over 1 MiB", *create("x", filled(BODY - KIB, "a")), "too_large")
    words = manage("x", operation="create", skill_md=skill_md("x", filled(MIB, "a")))
    probe.past("An agent's body of 1 MiB", *words, "body_too_long")

    probe.world.add_agent_skill("patched", files={"a.md": "mark"})
    steps = [{"path": "a.md", "old": "mark", "new": "\n" * 19_990 + "mark"}] * 50
    patch = manage("patched", operation="patch", expected_revision=1, replacements=steps)
    probe.past("50 replacements that add a million lines", *patch, "diff_too_large")
    patch[1]["replacements"] = [{"old": "a", "new": "a" * 10**6}]
    probe.past("Replacements of over 1,000,000", *patch, "1,000,000")

    lines, more = filled(MIB, "\n"), filled(3 * MIB, "\n")
    probe.within("Import", IMPORT, upload(skill("long", files={"a.md": lines, "b.md": more})))
    last = change("long", {"a.md": f"{lines}end\n"})
    review(probe.within("One line after a million", *last).json()["id"])
    probe.past("One line after 3 million", *change("long", {"b.md": f"{more}end\n"}), "too_large")
    probe.past("3 million lines added", *change("long", {"c.md": more}), "too_large")
    probe.past("3 million lines removed", *change("long", {"b.md": None}), "too_large")
    probe.past("10,000 files", *change("long", {str(n): "" for n in range(10_000)}), "512")

    editor = "skills/long/revisions/1/edit"
    page = probe.within("The editor", f"GET {editor}?file=a.md").text
    state = page.partition('name="state" value="')[2].partition('"')[0]
    typed = Form(state=state, do="changes", text=filled(MIB, "a\n").replace("\n", "\r\n"))
    probe.within("  with each line of 1 MiB changed", f"POST {editor}", typed)
    probe.past("Typing over 1 MiB", f"POST {editor}", Form(typed, text="a" * 2 * MIB), "1 MiB")

    probe.world.switch(second_person=True)
    for name, text in {
        "unseen": filled(2 * MIB, "a\x01"),
        "rows": filled(2 * MIB, "a\x01" * 8 + "\n"),
        "too-tall": filled(15 * MIB, "\n"),
        "too-wide": filled(15 * MIB, "a\x01"),
    }.items():
        held = upload(skill(f"held-{name}", files={"a.md": text}))
        reply = probe.within(f"For a second person: {name}", IMPORT, held, says="proposed")
        review(reply.json()[0]["approval"])
    probe.world.switch(second_person=False)


def cases(probe: Probe) -> None:
    def evals(count: int, checks: Any, **more: Any) -> dict[str, Any]:
        return {"evals": [{"prompt": f"Q{n}", "checks": checks(n), **more} for n in range(count)]}

    def patterns(count: int) -> dict[str, Any]:
        return evals(count, lambda n: [{"regex": f"{n}.{i}" + "(a|b)" * 398} for i in range(50)])

    route = "PUT /skills/tried/cases"
    plain = evals(500, lambda n: [{"contains": filled(500, "a")}] * 50)
    probe.within("Import", IMPORT, upload(skill("tried")))
    probe.within("500 cases of 50 checks", route, plain)
    probe.within("  their page", "GET skills/tried/cases")
    probe.within("  listed", "GET /skills/tried/cases")
    slow = patterns(80)
    slow["evals"][-1]["checks"].append({"contains": "a"})
    probe.past("501 cases", route, evals(501, lambda n: [{"contains": "a"}]), "501")
    probe.past("51 checks, after 8 MB of patterns", route, slow, "51")
    nested = Form(file=("evals.json", listed(NEST, BODY // 201)))
    probe.past("A file of nested lists", "POST skills/tried/cases/file", nested, "500,000")

    probe.within("Slow patterns", route, evals(5, lambda n: [{"regex": "^(a|aa)+$"}] * 5))
    probe.world.enable("tried", agent="tester")
    edit = {"summary": "Why.", "expected_revision": 1, "files": {"a.md": "More."}}
    approval = probe.within("  a change", "POST /skills/tried/proposals", edit).json()["id"]
    probe.within("  its trial", f"POST /approvals/{approval}/trials", {"runner": "external"})
    work = probe.within("  claimed", "POST /trials/work", {}).json()["work"]["id"]
    route = f"PUT /trials/work/{work}/answer"
    probe.past("An answer of 8 MiB", route, {"answer": filled(BODY, "a")}, "100000")
    probe.within("An answer of 100,000", route, {"answer": "a" * 99_999 + WIDE})


def evidence(probe: Probe) -> None:
    columns = [
        "task",
        *(f"{side}_{what}" for what in ("completed", "policy_failures") for side in SIDES),
    ]

    def send(rows: list[str]) -> tuple[str, Form]:
        file = ("pairs", "\n".join(rows).encode())
        return "POST /evidence", Form(model_policy="m", policy_profile="p", file=file)

    rows = [",".join(columns), *(f"{WIDE}{n:090},0,1,0,0" for n in range(500_001))]
    probe.within("500,000 pairs in 50 MiB", *send(rows[:-1]))
    probe.within("  downloaded", "GET rollout/1/pairs")
    probe.past("500,001 pairs", *send(rows), "500,000")
    line = orjson.dumps(dict.fromkeys(columns, 0) | {"task": "%d", "log": filled(MIB, "a")})
    probe.within("50 MiB of JSON Lines", *send([line.decode() % n for n in range(49)]))
    lists = listed(b"[[[[]]]]", 3_990_000 // 9).decode()
    probe.within(
        "A long row", *send([line.decode().replace(filled(MIB, "a"), f'","a":{lists},"b":"')])
    )
    probe.past("A longer row", *send([rows[0], "," * 49 * MIB]), "4,000,000")
    probe.past("Evidence over 50 MiB", *send(["a" * 51 * MIB]), "50 MiB")


def apply(
    skills: list[Files], count: int = 0, told: dict[str, Any] | None = None, **more: Any
) -> tuple[str, Form]:
    """Return an apply of these skills, or of `count` folders that are not sent."""
    names = [next(iter(each)).partition("/")[0] for each in skills]
    paths = names or [f"{'a' * 700}{n}" for n in range(count)]
    hashes = {path: hashlib.sha256(f"{path}{told}".encode()).hexdigest() for path in paths}
    tree = {"remote": "https://git.example/a/b", "skills": hashes, "sent": names, **(told or {})}
    files = {f"{n}/{path}": each[path] for n, each in enumerate(skills) for path in each}
    more |= {"file": zipped(files, zipfile.ZIP_DEFLATED)} if files else {}
    return "POST /apply", Form(tree=orjson.dumps(tree), **more)


def applies(probe: Probe) -> None:
    probe.within("A tree of 10,000 folders", *apply([], 10_000), says="missing")
    probe.past("A tree of 10,001", *apply([], 10_001), "10,000")
    data = noise(14 * MIB)
    heavy = [skill(f"heavy{n}", files={"a.bin": data}) for n in range(7)]
    probe.within("Apply of 98 MiB", *apply(heavy), says='"applied":true')
    wordy = [skill(f"wordy{n}", filled(MIB, " information")) for n in range(199)]
    probe.within("Apply of 199 MiB of SKILL.md", *apply(wordy), says='"applied":true')

    probe.world.enable(*(f"wordy{n}" for n in range(199)), agent="wordy", **LARGEST)
    session = opened(probe, "wordy")
    for number in range(199):
        probe.send(f"POST {session}/loads", {"name": f"wordy{number}"})
    probe.within("Open, after a load of each", "POST /sessions", {"agent": "wordy"})

    def agents(count: int) -> tuple[str, bytes]:
        return "agents.toml", "".join(
            f"[agents.a{n}]\nskills = []\n" for n in range(count)
        ).encode()

    probe.within("agents.toml of 1,000", *apply([], agents=agents(1000), plan="true"))
    probe.past("agents.toml of 35,000", *apply([], agents=agents(35_000)), "1,000 agents")
    dots = "".join(f"a{n}{'.a' * 1000} = 1\n" for n in range(500)).encode()
    probe.past("agents.toml of dotted keys", *apply([], agents=("agents.toml", dots)), "4 parts")
    dots = "".join(f"{n}.a.a.a=1\n" for n in range(70_000)).encode()
    probe.within("agents.toml of short keys", *apply([], agents=("agents.toml", dots)))


def agents(probe: Probe) -> None:
    names = [f"s{n}" for n in range(4990)]
    route = "POST agents/support/edit"
    pressed = Form(skills=names[:1000], pending=[f"up {name}" for name in names[:50]])
    probe.within("The agent editor, with 1,000 skills", route, pressed)
    probe.within("  and 3,990 presses", route, Form(pressed, pending=["up s1"] * 3990))
    probe.past("The agent editor, with 4,990", route, Form(skills=names), "at most 1,000")
    probe.past("A form of 5,001 fields", route, Form(skills=["a"] * 5001), "too large")
    probe.past("An agent of 1,001 skills", "PUT /agents/a", {"skills": names[:1001]}, "1000")


SIDES = ("baseline", "authored")
GROUPS = {
    group.__name__: group
    for group in (bodies, transcripts, archives, texts, proposals, cases, evidence, applies, agents)
}
