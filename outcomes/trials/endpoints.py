"""Which model answers in the built-in runner, and which one judges."""

from approvals.reviews.work.endpoints import Endpoint, configured, reviewers_endpoint

NO_JUDGE = "No model is set to judge its assertions. Set SKILLS_REVIEW_MODEL or SKILLS_TRIAL_MODEL."


def runners_endpoint() -> Endpoint | None:
    return _first_set(configured("SKILLS_TRIAL"), reviewers_endpoint())


def judges_endpoint() -> Endpoint | None:
    return _first_set(reviewers_endpoint(), configured("SKILLS_TRIAL"))


def _first_set(*endpoints: Endpoint) -> Endpoint | None:
    return next((endpoint for endpoint in endpoints if endpoint.model), None)
