"""The rules of the game, with no I/O, no clock and no randomness of their own."""
