"""The campaign simulator: bots, whole campaigns on the real engine, and the report."""
