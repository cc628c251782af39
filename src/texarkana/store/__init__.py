"""The data folder: one SQLite file that holds every campaign."""
