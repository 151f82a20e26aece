"""A failed model request in plain words: what happened, and what to check."""

from collections.abc import Iterator
from datetime import timedelta
from http import HTTPStatus

from pydantic_ai import exceptions

from approvals.leases import LONGEST_WAIT
from approvals.reviews.work.endpoints import Endpoint
from approvals.reviews.work.vendors import ReplyTooLarge

NOT_A_MODEL = "Check that {0}_BASE_URL is the address of a model's API."
LOOK_AT_SERVER = "If it goes on, check the status or the log of the model's server."
# The first that fits is given.
_ADVICE = {
    exceptions.ModelAuthenticationError: "Check {0}_API_KEY.",
    exceptions.ModelNotFoundError: "Check {0}_MODEL and {0}_BASE_URL.",
    exceptions.ModelContextWindowExceededError: "The model needs a larger context window.",
    exceptions.ModelRequestRejectedError: "Check that {0}_MODEL names a model that calls tools.",
    exceptions.ModelQuotaExceededError: "Check the account's credit.",
    exceptions.ModelRateLimitError: "If it goes on, raise the account's rate limit.",
}
_LASTING = (exceptions.ModelRequestRejectedError, exceptions.ModelQuotaExceededError)
# Local servers are given stand-ins such as "none", which would mask ordinary words.
_SHORTEST_KEY = 8


class ModelFault(Exception):
    """Its words may quote the server, so mask them before they are stored."""

    def __init__(self, words: str, *, may_pass: bool = True, wait: timedelta | None = None) -> None:
        super().__init__(words)
        self.may_pass = may_pass
        self.wait = wait


def fault_of(error: BaseException, endpoint: Endpoint) -> ModelFault:
    what, advice, said = _explained(error)
    if len(endpoint.key) >= _SHORTEST_KEY:
        said = said.replace(endpoint.key, "[masked]")
    words = f"{what} {advice.format(endpoint.prefix)}" + (f' It said: "{said}"' if said else "")
    asked = getattr(error, "retry_after", None)
    wait = None if asked is None else timedelta(seconds=min(asked, LONGEST_WAIT.total_seconds()))
    return ModelFault(words, may_pass=not isinstance(error, _LASTING), wait=wait)


def _explained(error: BaseException) -> tuple[str, str, str]:
    causes, said = list(_causes(error)), _message(getattr(error, "body", ""))
    if large := next((cause for cause in causes if isinstance(cause, ReplyTooLarge)), None):
        return str(large), NOT_A_MODEL, ""
    if status := next(filter(None, (getattr(cause, "status_code", 0) for cause in causes)), 0):
        what = f"The model's server answered {status}."
        if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
            return what, "No redirect is followed. Set {0}_BASE_URL to where it leads.", ""
        advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), None)
        # Vendors quote part of a key that they refuse.
        refused_key = isinstance(error, exceptions.ModelAuthenticationError)
        return what, advice or LOOK_AT_SERVER, "" if refused_key else said
    if isinstance(error, exceptions.ModelConnectionError):
        why = next((str(cause) for cause in reversed(causes) if str(cause)), "no cause given")
        what = f"The model's server could not be reached ({why})."
        return what, "Check {0}_BASE_URL, and that the server is up.", ""
    if isinstance(error, exceptions.ModelEmptyResponseError):
        return "The model's server sent no reply in its answer.", LOOK_AT_SERVER, ""
    # Of any other kind: the vendors' clients trip over a reply that is not in their format.
    return "The answer was not a model's reply.", NOT_A_MODEL, said


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _message(body: object) -> str:
    """The sentence in an error's body, if it has one. A proxy's HTML page has none."""
    match body:
        case {"error": inner} if inner:
            return _message(inner)
        case {"message": inner} | {"detail": inner} | {"msg": inner} | [inner, *_]:
            return _message(inner)
        case str() if not body.lstrip().startswith(("<", "{", "[")):
            return " ".join(body.split())
    return ""
