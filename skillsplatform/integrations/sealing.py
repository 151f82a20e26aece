"""Storing a secret that must be read again, under the deployment's secret key."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac

from core.refusals import Refusal


def seal(secret: str) -> str:
    return _cipher().encrypt(secret.encode()).decode()


def unseal(sealed: str) -> str:
    try:
        return _cipher().decrypt(sealed).decode()
    except InvalidToken:
        raise Refusal(
            "invalid_request",
            "The deployment's secret key has changed. Remove this and add it again.",
        ) from None


def _cipher() -> Fernet:
    key = salted_hmac("notice addresses", "", algorithm="sha256").digest()
    return Fernet(urlsafe_b64encode(key))
