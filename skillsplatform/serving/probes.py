"""What a load balancer asks: whether the process lives, and whether to send it requests."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse


def health(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def readiness(request: HttpRequest) -> HttpResponse:
    """Only the database counts: sessions open and skills load without Redis and S3."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        body = {"status": "unavailable", "detail": "The database cannot be reached."}
        return JsonResponse(body, status=503, headers={"Retry-After": "2"})
    return JsonResponse({"status": "ok"})
