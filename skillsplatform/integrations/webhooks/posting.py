"""One attempt at one delivery."""

import asyncio
import ssl

import httpx2

from accounts.errors import Refusal
from skillsplatform.integrations.failures import cause_in
from skillsplatform.integrations.models import Delivery
from skillsplatform.integrations.webhooks import targets
from skillsplatform.integrations.webhooks.signing import signed

SECONDS = 15
"""For the whole attempt, which a receiver that answers a byte at a time cannot stretch."""


def post(delivery: Delivery) -> str:
    """Why it failed, or nothing."""
    url = httpx2.URL(delivery.webhook.url)
    try:
        status = asyncio.run(_post(url, targets.resolve(url), *signed(delivery)))
    except Refusal as refusal:
        return refusal.detail
    except (TimeoutError, httpx2.TimeoutException):
        return cause_in("timed out")
    except httpx2.HTTPError as error:
        return cause_in(str(error))
    if 400 <= status < 500 and status != 429:
        return f"The receiver refused it ({status}). Check the address, and the receiver's secret."
    return "" if 200 <= status < 300 else cause_in(f"error={status}")


async def _post(url: httpx2.URL, addresses: list[str], body: bytes, headers: dict[str, str]) -> int:
    # No proxy is taken from the environment, since it would look the name up for itself.
    client = httpx2.AsyncClient(
        verify=ssl.create_default_context(),
        trust_env=False,
        timeout=httpx2.Timeout(None, connect=SECONDS / 3),
        headers={**headers, "host": url.netloc.decode(), "user-agent": "skillsplatform"},
    )
    name = {"sni_hostname": url.raw_host.decode()}
    async with asyncio.timeout(SECONDS), client:
        for address in addresses:
            request = client.stream(
                "POST", url.copy_with(host=address), content=body, extensions=name
            )
            try:
                async with request as reply:
                    return reply.status_code
            except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
                failure = error
    raise failure
