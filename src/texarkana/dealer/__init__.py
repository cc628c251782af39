"""A: the automatic Dealer. From the Dealer's frame and the adventure to the next command."""
