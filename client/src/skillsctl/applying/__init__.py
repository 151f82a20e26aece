"""Between a working tree and a tenant: apply one way, and pull the other."""
