"""A self-hosted table for Texarkana, the card-based western horror RPG.

The stable interfaces are the command line, the HTTP API and the file formats. The modules
under this package are internal, and may change in any release.
"""
