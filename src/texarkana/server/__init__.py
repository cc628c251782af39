"""The web server: who is asking, the tables in play, and the routes."""
