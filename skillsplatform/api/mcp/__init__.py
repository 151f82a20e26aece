"""The platform as an MCP server. Only `view` may be imported at start-up: the rest need the SDK."""
