"""The base of all that is stored."""

import msgspec


class Value(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A piece of data that is stored. Defaults are left out, so a default can never change."""
