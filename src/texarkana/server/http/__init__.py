"""The routes, as an ASGI app that runs wherever Python does."""
