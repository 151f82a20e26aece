"""Taking the descriptions of MCP prompts out of the catalogs of erased sessions."""

from uuid import UUID, uuid5

from django.db import transaction
from django.db.models import Exists, OuterRef

from skills.sessions.models import Catalog, Pin, Session


@transaction.atomic
def forget_prompts(catalog_id: UUID) -> None:
    """Move the catalog's erased sessions to a copy without them, and delete it if none is left.

    An open that counted on the catalog then fails its foreign key, and pins it afresh.
    """
    catalog = Catalog.objects.select_for_update().filter(pk=catalog_id, erasable=True).first()
    if catalog is None:
        return
    erased = catalog.sessions.filter(erased_at__isnull=False)
    if erased.exists():
        erased.update(catalog=_copy_without_descriptions(catalog_id))
    if not catalog.sessions.exists():
        catalog.pins.all().delete()
        catalog.delete()


def forget_unused_prompts() -> None:
    """For catalogs that no erasure will reach, such as that of an open that lost a race."""
    living = Session.objects.filter(catalog=OuterRef("id"), erased_at=None)
    unused = Catalog.objects.filter(~Exists(living), erasable=True)
    for catalog_id in unused.values_list("id", flat=True):
        forget_prompts(catalog_id)


def _copy_without_descriptions(catalog_id: UUID) -> UUID:
    copy_id = uuid5(catalog_id, "erased")
    if Catalog.objects.filter(pk=copy_id).exists():
        return copy_id
    catalog = Catalog.objects.get(pk=catalog_id)
    pins = list(catalog.pins.all())
    prompts = tuple(f"- {pin.name}: " for pin in pins if pin.kind == Pin.Kind.PROMPT)
    lines = catalog.text.split("\n")
    catalog.text = "\n".join(line for line in lines if not line.startswith(prompts))
    catalog.id, catalog.erasable = copy_id, False
    catalog.save(force_insert=True)
    for pin in pins:
        pin.pk, pin.catalog, pin.erasable = None, catalog, False
        pin.prompt = pin.prompt and pin.prompt | {"description": ""}
    Pin.objects.bulk_create(pins)
    return copy_id
