"""An agent's catalog as raw files, for hosts of the Skills over MCP extension."""
