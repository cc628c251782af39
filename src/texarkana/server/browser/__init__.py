"""The edition with no server: the same tables and routes, in a browser's worker."""
