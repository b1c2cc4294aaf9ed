"""Errors that are the caller's to fix, as opposed to faults of ours."""


class InputError(Exception):
    """Bad input from a researcher. The message is shown as it is, so it names cause and fix."""
