"""Adventures as files, as pasted notes, and their pictures."""
