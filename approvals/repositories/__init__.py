"""Making a tenant match a folder of a repository, and remembering where each skill came from."""
