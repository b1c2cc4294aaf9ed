"""The categorylab server and command line."""

__version__ = "0.3.0"
