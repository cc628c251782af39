"""This computer: uvicorn, threads, locks, the tunnel, staying awake and timed backups."""
