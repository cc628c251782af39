"""The errors that users meet. Each one's message is a sentence fit to show them."""


class TexarkanaError(Exception):
    """Something could not be done, and nothing was changed."""


class Refused(TexarkanaError):
    """A well-formed request from the wrong seat, at the wrong moment, or against the rules."""


class Malformed(TexarkanaError):
    """Input with a wrong type, or with an unknown command, field, suit or card."""
