"""The categorylab server and command line."""

__version__ = "0.2.0"
