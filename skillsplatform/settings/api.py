"""The HTTP API and its OpenAPI schema."""

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["skillsplatform.api.authentication.BearerAuthentication"],
    # Authentication refuses every call without a token, and the services check scopes and roles.
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["skillsplatform.api.wire.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["skillsplatform.api.wire.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "skillsplatform.api.wire.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "skillsplatform.api.schema.ProblemSchema",
    "EXCEPTION_HANDLER": "skillsplatform.api.problems.handle_exception",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "skillsplatform",
    "DESCRIPTION": "Pinned skill catalogs for agents, and changes that a person approves.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": [],
}
