"""What has happened: the log, the Ledger and the chronicle."""
