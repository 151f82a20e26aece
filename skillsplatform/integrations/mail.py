"""Mail to one person, through the deployment's own server and never through a tenant's channel."""

import logging
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse

from accounts import members
from accounts.actors import Actor
from accounts.models import Invitation, Role

logger = logging.getLogger(__name__)


def compose(to: str, template: str, **context: Any) -> EmailMessage:
    """The template's first line is the subject."""
    text = render_to_string(f"mail/{template}.txt", {"site": settings.SKILLS_PUBLIC_URL, **context})
    subject, _, body = text.strip().partition("\n")
    return EmailMessage(subject, body.strip() + "\n", to=[to])


def send(message: EmailMessage) -> bool:
    """Return whether the mail server took it. The cause is for the log, since it may name hosts."""
    try:
        message.send()
    except (OSError, ValueError) as error:
        logger.warning("The server at SKILLS_MAIL_URL took no mail: %.300r", error)
        return False
    return True


def invite(*, actor: Actor, email: str, role: str) -> tuple[Invitation, str, bool]:
    """Invite a person. Return the invitation, its link, and whether the link was mailed."""
    invitation, secret = members.invite(actor=actor, email=email, role=Role(role))
    link = settings.SKILLS_PUBLIC_URL + reverse("join", args=[secret])
    mailed = settings.SKILLS_MAIL and send(
        compose(invitation.email, "invitation", invitation=invitation, link=link)
    )
    return invitation, link, mailed
