"""The verdicts of real trials on a helpful, a neutral and a harmful edit."""

from argparse import Namespace

from benchmarks.real_model import shop
from benchmarks.real_model.tenants import AGENT, tenant_with, tried
from outcomes.cases.editing import replace_cases
from skills.models import Source


def measure(options: Namespace) -> None:
    made = tenant_with("edits", shop.LIVE, Source.AGENT)
    replace_cases(actor=made.admin, name=shop.NAME, document=shop.cases())
    for edit, text in shop.EDITS.items():
        proposal = made.tenant.proposals.filter(summary=edit).first()
        proposal = proposal or made.propose(AGENT, shop.NAME, edit, text, revision=1)
        trial = tried(made, proposal)
        print(f"The {edit} edit: {trial.verdict} ({trial.tally}).", flush=True)
