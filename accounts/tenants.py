"""Making, finding and locking tenants."""

from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Tenant
from accounts.names import is_name, require_name


@transaction.atomic
def create_tenant(slug: str, *, evaluation: bool = False) -> Tenant:
    """Only the deployment's owner makes tenants, so there is no actor to check."""
    kind = Tenant.Kind.EVALUATION if evaluation else Tenant.Kind.PRODUCTION
    tenant, created = Tenant.objects.get_or_create(
        slug=require_name("A tenant's slug", slug), defaults={"kind": kind}
    )
    if not created:
        raise Refusal("name_taken", f"The tenant {slug} exists already.")
    audit.record(Actor.command(tenant), "tenant.created", slug, kind=kind)
    return tenant


def find_tenant(slug: str) -> Tenant:
    tenant = Tenant.objects.filter(slug=slug).first() if is_name(slug) else None
    if tenant is None:
        raise Refusal(
            "not_found",
            f"There is no tenant {slug!r}. Make it with `skillsplatform tenant create`.",
        )
    return tenant


def lock_tenant(tenant: Tenant) -> None:
    """Take turns at a tenant-wide rule. Inserts that only refer to the tenant do not wait."""
    Tenant.objects.select_for_update(no_key=True).get(pk=tenant.pk)
