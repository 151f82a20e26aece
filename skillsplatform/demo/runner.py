"""The demo has no model, so a scripted agent answers its trials, as a user's own agent would."""

from collections.abc import Callable

from accounts.models import Scope
from accounts.tokens import authenticate, create_service_token
from outcomes.trials.external import claim_work, hand_in, trial_session
from skills.agents.catalog import estimated_tokens
from skillsplatform.demo.context import Demo

AGENT = "the demo's scripted agent, not a real model"


def answer_all(demo: Demo, name: str, follow: Callable[[str, str], str]) -> None:
    """`follow` is given that skill's text, which is empty on a side without it, and the prompt."""
    _, secret = create_service_token(
        actor=demo.admin, service=f"{name}-trials", scopes=[Scope.TRIAL_RUN]
    )
    runner = authenticate(secret)
    while work := claim_work(actor=runner):
        text, tokens = "", work.session.catalog.tokens
        if name in work.session.catalog.by_name:
            with trial_session(actor=runner, session_id=work.id) as session:
                skill = session.load(name)
            text, tokens = skill.text or "", tokens + skill.tokens
        answer = follow(text, work.prompt)
        tokens += estimated_tokens(work.prompt + answer)
        hand_in(actor=runner, session_id=work.id, answer=answer, tokens=tokens, model=AGENT)
