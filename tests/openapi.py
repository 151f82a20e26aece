"""Holding a real reply against the published OpenAPI schema."""

import re
from functools import cache

from drf_spectacular.generators import SchemaGenerator
from jsonschema import Draft202012Validator


@cache
def schema():
    """The schema, tightened so that a field it does not mention is an error too."""
    document = SchemaGenerator().get_schema(public=True)
    for component in document["components"]["schemas"].values():
        if "properties" in component:
            component["additionalProperties"] = False
    return document


def check_reply(method, response):
    route = "/" + re.sub(r"<\w+:(\w+)>", r"{\1}", response.resolver_match.route)
    operation = schema()["paths"].get(route, {}).get(method)
    if operation is None:
        assert response.status_code in {404, 405}, f"{method} {route} is not in the schema"
        return
    assert response.status_code != 500 or b"internal_error" not in response.content
    content = operation["responses"][str(response.status_code)].get("content")
    if content is None:
        assert not response.content
        return
    media_type = response["Content-Type"].partition(";")[0]
    shape = content[media_type]["schema"]
    if media_type.endswith("json"):
        validator = Draft202012Validator({**shape, "components": schema()["components"]})
        validator.validate(response.json())
