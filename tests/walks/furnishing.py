"""A tenant that has one of everything, with markup in every string that someone else wrote."""

import hashlib
import io
import json

from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret

from accounts.members import add_member, invite
from accounts.models import Role
from accounts.recovery import reset_secret
from accounts.teams import set_team
from actions.apply.planning import plan_apply
from actions.apply.writing import carry_out
from actions.uploads import stage_upload
from approvals.proposals.suggestions import set_suggestions
from approvals.repositories.trees import Tree, read_remote
from approvals.rollout.evidence import activate, add_evidence
from learning.improvements import lifecycle
from outcomes.cases.drafted import offer
from outcomes.cases.editing import add_case
from outcomes.trials.live import start_all, try_skill
from outcomes.trials.models import Runner
from outcomes.trials.planning import Options
from outcomes.trials.selection import plan_selection
from skills.agents.canary_rules import Split
from skills.agents.versions import set_agent
from skills.package.evals import read_case
from skills.references import Reference
from skillsplatform.integrations.notices.channels import add_channel
from skillsplatform.integrations.webhooks.managing import add_webhook, send_test
from tests.approvals.reviews.reviewer import create, suggest
from tests.model_servers import call, say
from tests.outcomes.trials.bench import Bench, cases, evals_file
from tests.workstations import Station
from tests.world import PASSWORD, ok, skill_md

# Unescaped, it leaves an element or an attribute named x-mark wherever in a page it stands.
MARKUP = "m\" x-mark=1 ' x-mark=1 </title></textarea><x-mark>"
FILE = "m\" x-mark=1 ' x-mark=1 <x-mark>.md"
BODY = (
    f"# {MARKUP}\n\n<script>alert(1)</script>\n\n[link](javascript:alert(1))\n\n"
    f"![image](https://images.example/a.png)\n\n<!-- {MARKUP} -->\n\n```{MARKUP}\n{MARKUP}\n```"
)
_QUOTED = json.dumps(MARKUP)
FRONT_MATTER = {"description": _QUOTED, "version": _QUOTED, "license": _QUOTED, _QUOTED: "x"}


def furnish(world, reviewer, mail_address):
    """Values for each parameter of an address. The first of each name fits the others' first."""
    for text in (BODY, f"{BODY}\nMore."):
        world.add_skill("refunds", text, {FILE: text, "logo.png": b"\x89\x00"}, **FRONT_MATTER)
    _apply(world)
    world.add_agent_skill("learned", BODY, summary=MARKUP)
    world.add_skill("harmful")
    world.quarantine("harmful@1", MARKUP)
    version = set_agent(actor=world.admin, name="helpdesk", skills=["refunds", "learned"])

    prompt = {"server": "tools", "name": "greet", "description": MARKUP}
    prompt["content_sha256"] = hashlib.sha256(MARKUP.encode()).hexdigest()
    session = world.runtime.open(
        "helpdesk", external_id=MARKUP, available_tools=[MARKUP], mcp_prompts=[prompt]
    )
    proposals = _propose(world, session)
    ok(session.load("refunds"))
    ok(session.load("refunds", path=FILE))
    session.load("refunds", path=MARKUP)
    session.load(MARKUP)
    review = reviewer.review(
        say(MARKUP) + call("memory_remember", note=MARKUP) + call(MARKUP, query=MARKUP),
        create("reviewed", BODY, summary=MARKUP),
        say(MARKUP),
        session=session,
        run_id=FILE,
        transcript=[{"role": "user", "content": MARKUP}, {"role": MARKUP, "name": MARKUP}],
    )
    proposals += _change_and_suggest(world, reviewer)
    run = review.run
    ok(world.runtime.put("/scores/success", {"run_id": FILE, "value": 0.6, "comment": MARKUP}))
    split = Split(Reference("refunds", 1), percent=50)
    canary = set_agent(actor=world.admin, name="trying", skills=["refunds"], canary=split).canary
    text = skill_md("refunds", f"{BODY}\nUploaded.", **FRONT_MATTER)
    upload = stage_upload(actor=world.admin, stream=io.BytesIO(text.encode()), filename=FILE)
    invitation, secret = invite(actor=world.admin, email='"<x-mark>"@example.com', role=Role.VIEWER)
    channel = add_channel(actor=world.admin, name=MARKUP, address=mail_address)
    webhook, _ = add_webhook(actor=world.admin, url=f"https://hooks.example/{MARKUP}")
    delivery = send_test(actor=world.admin, webhook_id=webhook.id)
    _add_evidence(world, version)
    tests = {"checks": [{"contains": MARKUP}], "assertions": [MARKUP], "expected_output": MARKUP}
    marked = read_case({"id": 1, "prompt": MARKUP, "files": [{"path": FILE, "text": ""}], **tests})
    case = add_case(actor=world.admin, name="refunds", case=marked, run=review.run)
    offer(world.tenant, "refunds", [marked], run=review.run)
    trials = _try(world, proposals[1])
    workstation = _add_workstation(world)
    # Signing in would end the link, so it is for someone whom no walk signs in as.
    forgetful = add_member(
        actor=world.owner, email="forgetful@acme.example", role=Role.VIEWER, password=PASSWORD
    ).user
    TOTP.activate(world.members[Role.ADMIN].user, generate_totp_secret())
    RecoveryCodes.activate(world.members[Role.ADMIN].user)
    return {
        "tenant": [world.tenant.slug],
        "name": ["refunds", "learned", "harmful"],
        "agent": ["helpdesk"],
        "team": [set_team(actor=world.admin, name="idle", group=MARKUP).name],
        "number": [1],
        "session_id": [session.id, review.session_id],
        "proposal_id": [*proposals, review.session.proposals.get().id],
        "run_id": ["run-1"],
        "run_pk": [run.pk],
        "trial_id": trials,
        "improvement_id": [_improve(world).id],
        "canary_id": [canary.id],
        "case_id": [case.id],
        "review_id": [review.id],
        "note_id": [review.notes.get().id],
        "upload_id": [upload.id],
        "staged_id": [upload.skills.get().id],
        "channel_id": [channel.id],
        "webhook_id": [webhook.id],
        "delivery_id": [delivery.id],
        "workstation_id": [workstation.pk],
        "member_id": [world.members[Role.OPERATOR].id],
        "invitation_id": [invitation.id],
        "token_id": [world.runtime.actor.token_id],
        "secret": [secret],
        "user_id": [forgetful.id],
        "reset_secret": [reset_secret(forgetful)],
        "provider_id": ["oidc"],
    }


def _apply(world):
    tree = Tree(
        remote=read_remote(f"https://git.example/{MARKUP}"),
        commit="1" * 40,
        skills={f"{MARKUP}/refunds": world.revision("refunds").content_sha256},
    )
    assert carry_out(actor=world.admin, plan=plan_apply(actor=world.admin, tree=tree))


def _propose(world, session):
    said = {"summary": MARKUP, "run_id": MARKUP}
    text = skill_md("fresh", BODY, **FRONT_MATTER)
    replies = [
        session.create("fresh", skill_md=text, files={FILE: BODY}, invocation_id=MARKUP, **said),
        session.patch("learned", 1, f"{BODY}\n{MARKUP}", **said),
        session.manage("archive", "learned", expected_revision=1, **said),
        session.create("unwanted", BODY, **said),
    ]
    approvals = [ok(reply, 202) for reply in replies]
    ok(world.approver.decide(approvals[-1], "deny", reason=MARKUP))
    session.create("refused", origin_trust=MARKUP)
    return [approval["id"] for approval in approvals]


def _change_and_suggest(world, reviewer):
    """A person's change in its second round, and a suggestion that two runs led to."""
    member = world.person(Role.VIEWER, "skill.propose")
    first = ok(member.change("learned", 1, {FILE: BODY}, summary=MARKUP), 202)
    comments = [{"path": FILE, "line": 1, "text": MARKUP}]
    ok(world.approver.decide(first, "request_changes", reason=MARKUP, comments=comments))
    second = ok(member.change("learned", 1, {FILE: MARKUP}, summary=MARKUP), 202)
    set_suggestions(actor=world.admin, skill=world.revision("refunds").skill, on=True)
    for _ in range(2):
        session = world.runtime.open("helpdesk")
        ok(session.load("refunds"))
        fix = suggest("refunds", 2, "More.", MARKUP, summary=MARKUP)
        reviewer.review(call("skill_load", name="refunds"), fix, say(MARKUP), session=session)
    return [first["id"], second["id"], world.tenant.proposals.get(kind="SKILL_SUGGESTION").id]


def _try(world, proposal_id):
    """A running trial, and a finished one with a loss and a missing case."""
    for number in (1, 2):
        case = {"id": number, "prompt": f"{number} {MARKUP * 3}", "checks": [{"contains": MARKUP}]}
        add_case(actor=world.admin, name="learned", case=read_case(case))
    said = {"model": MARKUP, "warning": MARKUP}
    replies = iter([{"answer": MARKUP}, {"answer": "No."}, {"answer": MARKUP}, {"error": MARKUP}])
    bench, proposal = Bench(world), world.tenant.proposals.get(pk=proposal_id)
    finished = bench.run(proposal, lambda work: next(replies) | said)
    options = Options(runner=Runner.EXTERNAL)
    live = try_skill(actor=world.operator, name="learned", agent="helpdesk", options=options)
    learned = world.tenant.skills.get(name="learned")
    plans, _ = plan_selection(world.tenant.agents.get(name="helpdesk"), options, learned)
    [selection] = start_all(actor=world.operator, of=learned, plans=plans)
    bench.answer_all(lambda work: {"answer": MARKUP} | said)
    return [bench.start(proposal).id, finished.id, live.id, selection.id]


def _improve(world):
    """A running search, with one edit made."""
    world.add_skill("searched", BODY, evals_file(cases(12)))
    world.enable("searched", agent="searching")
    choices = lifecycle.Choices(agent="searching")
    row = lifecycle.start(actor=world.operator, name="searched", choices=choices)
    edit = {"text": MARKUP, "reason": MARKUP, "score": 0.5, "kept": True}
    row.candidates.create(number=1, parent=row.best, method="edit", **edit)
    return row


def _add_workstation(world):
    station = Station(world, Role.OPERATOR, MARKUP)
    station.sync("helpdesk", hosts=["codex"])
    station.hold("refunds@2")
    world.switch(other_skills=True)
    copy = {MARKUP: world.revision("refunds@2").content_sha256}
    assert station.report_others(copy).status_code == 204
    station.converse("refunds@2", agent="helpdesk", external_id=MARKUP)
    return station.row


def _add_evidence(world, version):
    pair = {
        "baseline_completed": False,
        "authored_completed": True,
        "baseline_policy_failures": 0,
        "authored_policy_failures": 0,
    }
    data = "\n".join(json.dumps({"task": f"{MARKUP}{n}", **pair}) for n in range(30)).encode()
    labels = {"model_policy": version.model_policy, "policy_profile": version.policy_profile}
    add_evidence(actor=world.admin, data=data, file_name=FILE, **labels)
    activate(actor=world.admin, **labels)
