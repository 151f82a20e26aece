"""What a load balancer asks: whether the process lives, and whether to send it requests."""

import shutil

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse

from skillsplatform.serving import connections

LEAST_FREE_BYTES = 1 << 20


def health(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def readiness(request: HttpRequest) -> HttpResponse:
    """Only the database counts: sessions open and skills load without Redis and S3."""
    if detail := _why_unready():
        body = {"status": "unavailable", "detail": detail}
        return JsonResponse(body, status=503, headers={"Retry-After": "2"})
    return JsonResponse({"status": "ok"})


def _why_unready() -> str:
    if connections.silence.is_set():
        return connections.SILENT
    embedded = connection.vendor == "sqlite"
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 'off'" if embedded else "SHOW transaction_read_only")
            [read_only] = cursor.fetchone()
    except Error:
        return "The database cannot be reached."
    if read_only == "on":
        connection.close()
        return "The database takes no writes."
    if embedded and shutil.disk_usage(connection.settings_dict["NAME"]).free < LEAST_FREE_BYTES:
        return "The database's disk is full."
    return ""
