"""An external runner for selection, which asks the model for a skill's name and then loads it.

The built-in runner leaves loading to a tool call, which a small model seldom makes.
"""

import re

from accounts.actors import Actor
from benchmarks.real_model.replies import Model
from outcomes.trials.external import claim_work, hand_in, trial_session

ORDER = "Classify the message under one of these skills. Reply with its name and nothing else."
NAME_TOKENS = 20


def pick_for_all(runner: Actor, model: Model) -> None:
    while work := claim_work(actor=runner):
        skills, before = work.session.catalog.by_name, model.tokens
        listed = (f"- {name}: {each.description}" for name, each in skills.items())
        said = model.answer("\n".join([ORDER, *listed]), work.prompt, NAME_TOKENS)
        if named := re.search("|".join(skills), said):
            with trial_session(actor=runner, session_id=work.id) as session:
                session.load(named[0])
        tokens = model.tokens - before
        hand_in(actor=runner, session_id=work.id, answer=said, tokens=tokens, model=model.name)
