"""The HTTP API, a module a topic. docs/api.md lists every route."""
