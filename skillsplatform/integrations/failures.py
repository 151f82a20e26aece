"""Why a message did not arrive, in words that hold nothing of its address."""

import re

_CAUSES = {
    r"error=(401|403)\b|\((53[045]),": "The server refused the address's secret or password ({}).",
    r"error=(404|410)\b": "The server no longer knows this address ({}). Make a new one.",
    r"error=(3\d\d)\b": "The server answered with a redirect ({}), which is never followed.",
    r"error=(429|5\d\d)\b|\((4\d\d),": "The server is busy or failing ({}).",
    r"error=(\d{3})\b|\((5\d\d),": "The server refused the message ({}).",
    r"timed out": "The server did not answer in time.",
    r"SSL|STARTTLS": "No secure connection could be made. Check the server's certificate and port.",
    r"Connection refused|attempts failed": "The server refused the connection. Check its port.",
}


def cause_in(report: str) -> str:
    """`report` is what a library said: an HTTP or SMTP status, or a socket's error."""
    for pattern, sentence in _CAUSES.items():
        if found := re.search(pattern, report):
            return sentence.format(*filter(None, found.groups()))
    return "The server could not be reached. Check the address."
