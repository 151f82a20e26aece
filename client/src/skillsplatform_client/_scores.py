"""The flow of a score."""

import math

from ._api import Api, route
from ._errors import Refused
from ._flows import Flow
from ._shapes import Score, read


def send_score(
    api: Api, name: str, value: float, comment: str | None, **ids: str | None
) -> Flow[Score]:
    # JSON cannot carry these, so the server could not name the cause.
    if isinstance(value, float) and not math.isfinite(value):
        raise Refused(400, "invalid_request", f"value: Must be from 0 to 1, not {value}.", {})
    body = {"value": value, "comment": comment, **ids}
    return read(Score, (yield from api.json("PUT", route("scores", name), body)))
