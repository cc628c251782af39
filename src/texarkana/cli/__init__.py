"""The `texarkana` command: a thin module for each subcommand."""
