"""The story and the Ledger, as files to take away."""
