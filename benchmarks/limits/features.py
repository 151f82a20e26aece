"""The costliest requests for trying folders, improving, including, and knowing the library."""

from approvals.flags.facts import examine_due
from benchmarks.limits.inputs import IMPORT, apply
from benchmarks.limits.probe import Form, Probe
from benchmarks.limits.shapes import KIB, MIB, filled, noise, skill, upload


def sheet(cases: int = 500) -> str:
    """Return 4 MiB of cases, each with as many checks as it may have."""
    rows = (f"Q{n}," + ",".join([filled(350, "a")] * 50) for n in range(cases))
    return "\n".join(["prompt" + ",contains" * 50, *rows])


def trials(probe: Probe) -> None:
    probe.within("Import", IMPORT, upload(skill("sheeted")))
    probe.world.enable("sheeted", agent="branch")
    route = "PUT /skills/sheeted/cases"
    probe.within("A sheet of 500 cases of 50 checks", route, sheet())
    probe.past("A sheet of 501", route, sheet(501), "500 cases")
    probe.past("A sheet of 3 million columns", route, f"prompt,equals{',' * 3_000_000}a", "200")
    probe.past("A sheet over 4 MiB", route, "a" * (4 * MIB + 1), "4 MiB")

    folder = skill("sheeted", "Do it well.", {"a.bin": noise(15 * MIB)})
    form = Form(upload(folder), runner="external")
    tried = probe.within("A folder of 15 MiB, on those cases", "POST /agents/branch/folders", form)
    trial = tried.json()["trial"]["id"]
    probe.within("  its page", f"GET trials/{trial}")
    probe.within("  claimed", "POST /trials/work", {})
    probe.within("  cancelled", f"POST /trials/{trial}/cancel")
    probe.within("The page of Improve, on those cases", "GET skills/sheeted/improve")
    choices = {"agent": "branch", "runner": "external"}
    started = probe.within("  started", "POST /skills/sheeted/improvements", choices).json()["id"]
    probe.within("  its page", f"GET improvements/{started}")
    probe.within("  cancelled", f"POST /improvements/{started}/cancel")


def library(probe: Probe) -> None:
    """A thousand skills that are near copies, and that name twenty hosts each."""

    def body(number: int) -> str:
        return " ".join(f"See https://h{number % 100}-{host}.example/a." for host in range(20))

    names = [f"many{number}" for number in range(1000)]
    skills = [skill(name, body(number)) for number, name in enumerate(names)]
    probe.crowd("an apply of 1,000 skills", *apply(skills), says='"applied":true', count=1)
    examine_due()
    budgets = {"catalog_entries": 1000, "catalog_tokens": 10**6, "prefix_tokens": 10**7}
    probe.world.enable(*names[1:], agent="base", **budgets)
    for number in range(50):
        probe.send(f"PUT /agents/includer{number}", {"include": ["base"], "skills": []})
    probe.within("Saving 1,000 skills for 50 includers", "PUT /agents/base", {"skills": names})
    probe.within("A search that every skill matches", "GET /skills?q=e&limit=200", says="many1")
    probe.within("  in the console", "GET skills?q=example")
    probe.within("The page of 20,000 facts", "GET facts")
    probe.within("  as CSV, with 51 agents a row", "GET facts.csv", says="many999")
    probe.within("Tidying, with 1,000 near copies", "GET tidying")
    agents = "".join(f'[agents.a{n}]\nskills = ["many0"]\n' for n in range(1000)).encode()
    route, form = apply(skills[:1], agents=("agents.toml", agents), prune="true", force="true")
    probe.crowd(
        "an apply of 1,000 agents that prunes 999", route, form, says='"applied":true', count=1
    )


def third_parties(probe: Probe) -> None:
    told = {"remote": "https://git.example/c/d", "third_party": True}
    lines = "".join(f"{number % 997}\n" for number in range(120_000))

    def theirs(text: str, commit: str) -> tuple[str, Form]:
        return apply([skill("theirs", files={"a.md": text})], told=told | {"commit": commit * 40})

    [step] = probe.within("A third party's 120,000 lines", *theirs(lines, "a")).json()["steps"]
    digest = probe.send(f"GET /approvals/{step['approval']}", None).json()["digest"]
    decision = {"decision": "approve", "digest": digest}
    probe.within("  approved", f"POST /approvals/{step['approval']}/decision", decision)
    probe.world.add_skill("theirs", "Do it.", {"a.md": f"Ours.\n{lines}"})
    probe.within("  merged with a local fix", *theirs(f"{lines}Theirs.\n", "b"), says="propose")
    many = [skill(f"t{noise(n + 8).hex()[:16]}", filled(8 * KIB, "word ")) for n in range(300)]
    other = told | {"remote": "https://git.example/e/f"}
    probe.crowd("a third party's 300 skills", *apply(many, told=other), says="propose", count=1)
    probe.within("  the inbox", "GET inbox")


GROUPS = {group.__name__: group for group in (trials, library, third_parties)}
