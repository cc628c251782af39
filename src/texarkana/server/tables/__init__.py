"""Campaigns in play. They have no HTTP, sockets or threads of their own."""
