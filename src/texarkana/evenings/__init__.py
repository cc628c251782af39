"""E: dealing an evening from the posse's own Flaws. The writing is in `data/`."""
