from drf_spectacular.validation import validate_schema


def test_the_schema_is_served_without_a_token_and_is_valid(client):
    document = client.get("/api/v1/openapi.json").json()

    validate_schema(document)
    assert "/api/v1/sessions/{id}/load" in document["paths"]
