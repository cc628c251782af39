"""The tests that repeat themselves take a sample, unless AT_LENGTH is set."""

import os


def times(usually, at_length):
    return at_length if os.environ.get("AT_LENGTH") else usually
